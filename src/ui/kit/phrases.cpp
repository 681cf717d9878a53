#include "ui/kit/phrases.h"

#include "content/strings.h"

namespace motte {

bool has_phrase(const Strings& strings, std::string_view key) { return !text_of(strings, dotted("ui", key)).empty(); }

std::string say(const Strings& strings, std::string_view key, Fillings fillings) {
    std::string_view rest = text_of(strings, dotted("ui", key));
    if (rest.empty()) return "[" + std::string{key} + "]";
    std::string said;
    while (!rest.empty()) {
        const bool is_blank = rest.size() >= 3 && rest[0] == '{' && rest[2] == '}' &&
                              static_cast<std::size_t>(rest[1] - '0') < fillings.size();
        said += is_blank ? fillings.begin()[rest[1] - '0'].text : rest.substr(0, 1);
        rest.remove_prefix(is_blank ? 3 : 1);
    }
    return said;
}

std::string dotted(std::string_view first, const Filling& second) { return std::string{first} + '.' + second.text; }

}  // namespace motte

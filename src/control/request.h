// Reads the fields of a request. Whatever is missing, of the wrong kind or out of range throws a BadRequest naming it.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <stdexcept>

#include "content/setup.h"
#include "sim/commands.h"

namespace motte {

struct BadRequest : std::runtime_error {
    using runtime_error::runtime_error;
};

struct Rules;
using Request = nlohmann::json;

std::int64_t integer_field(const Request& request, const char* name, std::int64_t least, std::int64_t most);
Fixed number_field(const Request& request, const char* name);
std::string text_field(const Request& request, const char* name);
Entity entity_field(const Request& request, const char* name);
bool flag_field(const Request& request, const char* name);  // False if it is missing.
// For a value or a word that was found under the name.
std::int64_t integer_in(const Request& value, const char* name, std::int64_t least, std::int64_t most);
std::size_t choice_of(std::string_view word, const char* name, std::span<const std::string_view> choices);

// The fields of the operations of the same names.
Setup read_new(const Request& request, const Rules& rules);
Spawn read_spawn(const Request& request);
Grant read_grant(const Request& request);
Paint read_paint(const Request& request);
Command read_order(const Request& request);

}  // namespace motte

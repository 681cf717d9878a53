#include "bake/oven/media.h"

#include <fmt/core.h>

#include "bake/ground/masks.h"
#include "content/vocabulary.h"
#include "files/files.h"
#include "formats/drs.h"
#include "formats/mask_writers.h"

namespace motte::bake {
namespace {

constexpr std::array role_names{"stand", "walk",  "attack", "work",      "carry",
                                "die",   "decay", "fallen", "construct", "icon"};
constexpr std::array archive_names{"graphics.drs", "terrain.drs", "interfac.drs"};

std::string list_line(std::string_view key, std::span<const int> ids) {
    std::string list;
    for (const int id : ids) list += (list.empty() ? "" : ", ") + std::to_string(id);
    return ids.empty() ? "" : fmt::format("{} = [{}]\n", key, list);
}

std::string describe(const Picture& picture, std::span<const int> techs, int slp) {
    std::string text = fmt::format("\n[[picture]]\nname = \"{}\"\n", picture.name);
    text += list_line("units", picture.units) + list_line("techs", techs);
    text +=
        fmt::format("role = \"{}\"\nslp = {}\nfacings = {}\nframes = {}\nseconds = {:.3f}\n",
                    role_names[static_cast<int>(picture.role)], slp, picture.facings, picture.frames, picture.seconds);
    if (picture.role == Role::Attack || picture.blow > 0) text += fmt::format("blow = {}\n", picture.blow);
    if (picture.variants > 1) text += fmt::format("variants = {}\n", picture.variants);
    if (picture.stages) text += "stages = true\n";
    if (picture.flat) text += "flat = true\n";
    if (const auto architecture = static_cast<std::uint8_t>(picture.culture.architecture); architecture != 0)
        text += fmt::format("architecture = \"{}\"\n", word_for(architecture_words, architecture));
    if (picture.culture.civ != 0) text += fmt::format("civ = {}\n", picture.culture.civ);
    return text;
}

std::string describe_pictures(const Catalogue& catalogue) {
    std::string text = "# Written by motte-bake.\n";
    for (std::size_t index = 0; const Picture& picture : catalogue.pictures)
        text += describe(picture, {}, slp_of_picture(index++));
    for (std::size_t index = 0; const Icon& icon : catalogue.icons)
        text += describe({.name = icon.name, .units = icon.units, .role = Role::Icon, .culture = icon.culture},
                         icon.techs, slp_of_icon(index++));
    for (const Painting& painting : catalogue.paintings) {
        if (painting.archive != Archive::Interface) continue;
        text += describe({.name = painting.name, .role = Role::Icon, .frames = painting.frames}, {}, painting.slp);
        if (painting.own_palette) text += fmt::format("palette = {}\n", painting.slp);
    }
    return text;
}

}  // namespace

void write_masks(const std::filesystem::path& folder) {
    write_file(folder / "blendomatic.dat", write_blend_masks(blend_modes()));
    write_file(folder / "tileedge.dat", write_edge_masks(dim_fog_edges(), 2));
    write_file(folder / "blkedge.dat", write_edge_masks(black_fog_edges(), 1));
}

void write_media(const std::filesystem::path& folder, const Catalogue& catalogue, const Palette& palette,
                 std::span<const Loaf> loaves) {
    std::array<std::vector<DrsFile>, archive_names.size()> archives;
    archives[static_cast<int>(Archive::Interface)].push_back({drs_bina, palette_id, write_palette(palette)});
    for (std::size_t index = 0; const Job& job : list_jobs(catalogue)) {
        const Loaf& loaf = loaves[index++];
        std::vector<DrsFile>& archive = archives[static_cast<int>(job.archive)];
        archive.push_back({drs_slp, job.slp, loaf.slp});
        if (job.own_palette) archive.push_back({drs_bina, job.slp, write_palette(loaf.palette)});
    }
    for (std::size_t i = 0; i < archives.size(); ++i) write_file(folder / archive_names[i], write_drs(archives[i]));
    write_text_file(folder / "pictures.toml", describe_pictures(catalogue));
}

}  // namespace motte::bake

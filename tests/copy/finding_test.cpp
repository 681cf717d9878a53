// Pointing Motte at a copy, however it comes.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "app/doctor.h"
#include "app/play.h"
#include "content/copy/holdings.h"
#include "content/copy/places.h"
#include "content/strings.h"
#include "copy/mock_copy.h"
#include "files/compression.h"
#include "files/files.h"
#include "game/files/header.h"
#include "mapgen/catalogue.h"
#include "support/corpus.h"
#include "support/data_error.h"
#include "support/temp_folder.h"

namespace motte {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// Telling an edition takes only the start of its dat, so these need no corpus.
Bytes dat_start(std::string_view version, std::uint8_t terrains) {
    Bytes header = bytes_from(version);
    header.resize(64);
    header[10] = terrains;
    return deflated(header);
}

Files small_copy() {
    Bytes graphics(5000);
    std::ranges::generate(graphics, std::mt19937{1});
    return {{"Data/empires2.dat", dat_start("VER 5.7", 32)},
            {"Data/graphics.drs", graphics},
            {"Sound/stream/open.mp3", bytes_from("music")},
            {"language.dll", bytes_from("words")}};
}

struct Finding : testing::Test {
    TempFolder folder;

    void SetUp() override { fs::remove_all(cache_folder()); }
    fs::path put(const std::string& name, const Bytes& bytes) const {
        write_file(folder.path / name, bytes);
        return folder.path / name;
    }
    static void expect_small_copy(const GameCopy& copy) {
        EXPECT_EQ(copy.edition, CopyEdition::AgeOfKings);
        for (const auto& [name, bytes] : small_copy()) {
            const CopyFile* file = find_in_copy(copy, in_lower_case(name));
            ASSERT_NE(file, nullptr) << name;
            EXPECT_TRUE(read_stored(file->stored) == bytes) << name;
        }
    }
};

TEST_F(Finding, AFolderMayBeTheGamesOrAboveItOrItsDataOrItsProgram) {
    const fs::path game =
        lay_out(folder.path / "drive_c/Program Files/Microsoft Games/Age of Empires II", small_copy());
    lay_out(
        game,
        {{"empires2.exe", bytes_from("MZ")}, {"Data/backup/graphics.drs", {1}}, {"Games/Mod/Data/graphics.drs", {2}}});
    fs::create_directory_symlink(folder.path, folder.path / "drive_c/loop");
    for (const fs::path& picked :
         {game, game / "", game / "Data", game / "empires2.exe", game / "Data/empires2.dat", folder.path})
        expect_small_copy(open_copy(picked));
    EXPECT_THAT(files_under(cache_folder()), IsEmpty());
}

TEST_F(Finding, AnImageIsReadInPlaceWhateverItsNamesAndSectors) {
    SKIP_WITHOUT_LIBARCHIVE();
    const Bytes iso = iso_of(under("Game", small_copy()));
    for (const Bytes& image :
         {iso, iso_of(under("Game", small_copy()), false), raw_sectors_of(iso, 16), raw_sectors_of(iso, 24)})
        expect_small_copy(open_copy(put("disc.anything", image)));
    put("disc.ISO", iso);
    const GameCopy copy = open_copy(folder.path);
    EXPECT_THAT(files_under(cache_folder()), IsEmpty());

    const fs::path music = path_on_disk(menu_music_of(copy).at(0)->stored);
    EXPECT_EQ(read_text_file(music), "music");
    EXPECT_EQ(files_under(cache_folder()).size(), 1U);
}

TEST_F(Finding, ACueSheetGivesTheDiscsMusicThoughItsImageWasRenamed) {
    SKIP_WITHOUT_LIBARCHIVE();
    Bytes bin = raw_sectors_of(iso_of(small_copy()), 16);
    constexpr std::size_t second = std::size_t{75} * 2352;
    bin.resize(2 * second);
    bin.resize(3 * second, 1);
    bin.resize(4 * second, 0);
    bin.resize(6 * second, 2);
    const fs::path image = put("Mine.BIN", bin);
    const fs::path sheet =
        put("mine.cue", bytes_from("\xEF\xBB\xBFREM made by\r\nFILE \"C:\\RIPS\\AGE 2.bin\" BINARY\r\n"
                                   "  TRACK 01 MODE1/2352\r\n    INDEX 01 00:00:00\r\n"
                                   "  TRACK 02 AUDIO\r\n    PREGAP 00:02:00\r\n    INDEX 01 00:02:00\r\n"
                                   "  TRACK 03 AUDIO\r\n    INDEX 00 00:03:00\r\n    INDEX 01 00:04:00"));
    for (const fs::path& picked : {sheet, image}) {
        const GameCopy copy = open_copy(picked);
        expect_small_copy(copy);
        ASSERT_EQ(copy.tracks.size(), 2U);
        for (int track = 0; track < 2; ++track) {
            const Wav wav = read_wav("track", read_file(path_on_disk(copy.tracks[track])));
            EXPECT_EQ(seconds_of(wav), track + 1);
            EXPECT_EQ(std::ranges::count(wav.samples, 257 * (track + 1)), std::ssize(wav.samples));
        }
    }
    fs::remove(image);
    EXPECT_EQ(data_error_of([&] { open_copy(sheet); }),
              sheet.string() + ":2: the image that it names, C:\\RIPS\\AGE 2.bin, is not beside it");
}

TEST_F(Finding, CabinetsAreUnpackedOnceToTheCacheAndOnlyWhatIsUsed) {
    SKIP_WITHOUT_LIBARCHIVE();
    Files first = small_copy();
    first["setup.exe"] = {1};
    const Files second{{"language.dll", first.extract("language.dll").mapped()}};
    const Files disc{{"Game/AGE1.CAB", cabinet_of(first)},
                     {"Game/AGE2.CAB", cabinet_of(second)},
                     {"DirectX/dx.cab", cabinet_of({{"driver.dat", {1}}})}};
    lay_out(folder.path, disc);
    std::vector<double> shares;
    const auto report = [&](std::string_view, double share) { shares.push_back(share); };
    expect_small_copy(open_copy(folder.path, report));
    EXPECT_THAT(shares, Contains(1));
    EXPECT_EQ(files_under(cache_folder()).size(), small_copy().size() + 2);

    shares.clear();
    const GameCopy again = open_copy(folder.path / "Game/AGE1.CAB", report);
    EXPECT_THAT(shares, IsEmpty());
    fs::remove(again.dat.stored.host);
    expect_small_copy(open_copy(folder.path));
    EXPECT_TRUE(files_under(folder.path) == disc);
}

TEST_F(Finding, ACabinetMayBeOnAnImageOrInAnInstallerOrHaveNoFolders) {
    SKIP_WITHOUT_LIBARCHIVE();
    const Bytes cabinet = cabinet_of(small_copy());
    Bytes installer = bytes_from({"MZ looks for MSCF\0\0\0\0 here", 26});
    installer.resize(3001);
    installer.insert(installer.end(), cabinet.begin(), cabinet.end());
    Files flat;
    for (const auto& [name, bytes] : small_copy()) flat[std::string{name_in_key(name)}] = bytes;
    expect_small_copy(open_copy(put("disc.bin", raw_sectors_of(iso_of({{"DATA.CAB", cabinet}}), 16))));
    expect_small_copy(open_copy(put("trial.exe", installer)));
    expect_small_copy(open_copy(put("flat.cab", cabinet_of(flat))));
    expect_small_copy(open_copy(put("mine.zip", zip_of(under("Age of Empires II", small_copy())))));
}

TEST_F(Finding, NoNameInAnArchiveLeadsOutsideTheCache) {
    SKIP_WITHOUT_LIBARCHIVE();
    Files files = small_copy();
    for (const std::string& name :
         {std::string{"../../../up.drs"}, (folder.path / "absolute.drs").string(), std::string{"C:/a/.. /b.drs"}})
        files[name] = {7};
    for (const fs::path& archive : {put("a.cab", cabinet_of(files)), put("a.zip", zip_of(files))}) {
        const GameCopy copy = open_copy(archive);
        EXPECT_EQ(copy.files.size(), files.size());
        for (const CopyFile& file : copy.files)
            EXPECT_THAT(fs::canonical(file.stored.host).string(),
                        testing::StartsWith(fs::canonical(cache_for({archive})).string()));
    }
    EXPECT_EQ(files_under(folder.path).size(), 2U);
    EXPECT_EQ(confined_path("C:\\a\\..\\NUL.txt\\b\x01."), "C_/a/_NUL.txt/b_");
}

TEST_F(Finding, ADamagedImageOrCabinetIsAnErrorThatNamesIt) {
    SKIP_WITHOUT_LIBARCHIVE();
    Bytes iso = iso_of(small_copy());
    Bytes cabinet = cabinet_of(small_copy());
    std::mt19937 random{5};
    for (int round = 0; round < 200; ++round) {
        Bytes damaged = round % 4 != 0 ? iso : cabinet;
        const std::size_t from = round % 4 != 0 ? 16 * 2048 : 8;
        for (int count = 0; count < 30; ++count)
            damaged[from + random() % 16 * 2048 % (damaged.size() - from - 200) + random() % 200] = random();
        const fs::path file = put("damaged", damaged);
        const std::string message = data_error_of([&] { read_stored(open_copy(file).dat.stored); });
        EXPECT_TRUE(message.empty() || message.starts_with(file.string()) ||
                    message.starts_with(cache_folder().string()))
            << message;
    }
    iso.resize(20 * std::size_t{2048});
    cabinet.resize(2000);
    EXPECT_THAT(data_error_of([&] { open_copy(put("cut.iso", iso)); }), HasSubstr("cut.iso: the image is cut short"));
    EXPECT_THAT(data_error_of([&] { open_copy(put("cut.cab", cabinet)); }), HasSubstr("cut.cab: cannot be unpacked"));
    EXPECT_THAT(data_error_of([&] { open_copy(put("data1.cab", bytes_from("ISc(...."))); }), HasSubstr("unshield"));
}

TEST_F(Finding, AnotherGameGetsOneMessageThatNamesItBeforeAnyWork) {
    SKIP_WITHOUT_LIBARCHIVE();
    const std::map<std::string, Files> games{
        {"the Definitive Edition", {{"resources/_common/dat/empires2_x2_p1.dat", dat_start("VER 7.8", 200)}}},
        {"Age of Empires (1997)",
         {{"GAME/DATA/Empires.dat", dat_start("VER 3.7", 32)}, {"GAME/DATA/graphics.drs", {1}}}},
        {"Star Wars: Galactic Battlegrounds", {{"Game/Data/GENIE.DAT", dat_start("VER 5.9", 55)}}},
        {"Age of Empires III", {{"bin/age3.exe", {1}}}}};
    for (const auto& [game, files] : games) {
        const TempFolder own;
        std::vector paths{lay_out(own.path, files), put("other.iso", iso_of(files))};
        if (game != "the Definitive Edition") paths.push_back(put("other.cab", cabinet_of(files)));
        for (const fs::path& path : paths)
            EXPECT_EQ(data_error_of([&] { find_data(path.string()); }),
                      path.string() + ": this is " + game +
                          "; Motte plays The Age of Kings, The Conquerors and the HD Edition");
    }
    EXPECT_THAT(files_under(cache_folder()), IsEmpty());
}

TEST_F(Finding, TheUsualPlacesAreSearchedAndAChoiceIsRemembered) {
    const Machine machine{folder.path / "home", {folder.path / "C"}, {folder.path / "media"}};
    const fs::path config = folder.path / "config";
    EXPECT_EQ(usual_data(config, machine).kind, DataSource::Kind::Free);

    const fs::path disc = folder.path / "media/AGE2";
    lay_out(disc / "GAME", small_copy());
    const fs::path steam = lay_out(folder.path / "other disk/steamapps/common/Age2HD",
                                   {{"resources/_common/dat/empires2_x1_p1.dat", dat_start("VER 5.7", 42)}});
    put("home/.steam/steam/steamapps/libraryfolders.vdf",
        bytes_from("\"libraryfolders\" {\n\"1\" {\n\"path\"\t\"" + (folder.path / "other disk").string() + "\"\n}\n}"));
    const fs::path wine =
        lay_out(machine.home / ".wine/drive_c/Program Files (x86)/Microsoft Games/Age of Empires II", small_copy());
    const fs::path windows = lay_out(folder.path / "C/PROGRAM FILES/microsoft games/age of empires ii", small_copy());
    lay_out(machine.home / "Games/Solitaire", {{"Data/cards.dat", {1}}});
    EXPECT_THAT(installed_copies(machine), ElementsAre(windows, wine, steam, disc));
    EXPECT_EQ(usual_data(config, machine).copy->origin, windows);

    remember_choice(config, {steam.string()});
    EXPECT_EQ(usual_data(config, machine).copy->edition, CopyEdition::Hd);
    remember_choice(config, {"free"});
    EXPECT_EQ(usual_data(config, machine).kind, DataSource::Kind::Free);
    remember_choice(config, {"D:\\an \"ejected\" disc"});
    const DataSource instead = usual_data(config, machine);
    EXPECT_EQ(instead.copy->origin, windows);
    EXPECT_THAT(instead.passed_over, testing::StartsWith("D:\\an \"ejected\" disc: No such file"));
}

TEST_F(Finding, ADamagedCopyThatNobodyAskedForDoesNotStopTheGame) {
    remember_choice(settings_folder(), {lay_out(folder.path, small_copy()).string()});
    PlayOptions options;
    load_data(options, automatic_data, {});
    fs::remove_all(settings_folder());
    EXPECT_EQ(options.data.kind, DataSource::Kind::Free);
    EXPECT_THAT(options.data.passed_over, HasSubstr("empires2.dat (inflated), offset"));
    EXPECT_THAT(data_error_of([&] { load_data(options, folder.path.string(), {}); }),
                HasSubstr("empires2.dat (inflated), offset"));
}

struct Editions : Finding {
    void SetUp() override { SKIP_WITHOUT_CORPUS(); }
    static nlohmann::json diagnosis(const fs::path& data) {
        return nlohmann::json::parse(doctor_report({.data = data.string(), .json = true}));
    }
};

TEST_F(Editions, OneInstallationInAnyLetterCaseIsTheSameData) {
    std::vector<std::pair<std::uint64_t, std::size_t>> seen;
    for (const int letter_case : {0, 1, 2}) {
        Files files;
        for (const auto& [name, bytes] : mock_copy()) {
            std::string changed = letter_case == 0 ? name : in_lower_case(name);
            if (letter_case == 2)
                std::ranges::transform(name, changed.begin(), [](char letter) { return std::toupper(letter); });
            files[changed] = bytes;
        }
        const DataSource source = find_data(lay_out(folder.path / std::to_string(letter_case), files).string());
        const auto rules = load_rules(source);
        EXPECT_EQ(text_of(*rules->strings, "ui.age.0"), "Dunkle Zeit");
        EXPECT_EQ(rules->scripts.size(), 1U);
        seen.emplace_back(name_of(source).dat_hash, source.copy->files.size());
    }
    EXPECT_THAT(seen, testing::Each(seen.front()));
}

TEST_F(Editions, StrayFilesOfTheExpansionChangeNothingAndTheReasonIsShown) {
    lay_out(folder.path, mock_copy());
    Files strays = mock_expansion();
    strays.erase("Data/sounds_x1.drs");
    lay_out(folder.path, strays);
    const nlohmann::json found = diagnosis(folder.path);
    EXPECT_EQ(found["edition"], "age_of_kings");
    EXPECT_THAT(found["why"].get<std::string>(),
                HasSubstr("empires2_x1_p1.dat is passed over, as it comes without sounds_x1.drs"));
    const DataSource source = find_data(folder.path.string());
    const auto rules = load_rules(source);
    EXPECT_EQ(text_of(*rules->strings, "ui.age.0"), "Dunkle Zeit");
    EXPECT_THAT(rules->scripts.at(0).text, HasSubstr("DESERT"));
    EXPECT_EQ(campaigns_of(*source.copy).size(), 2U);
}

TEST_F(Editions, APatchComesBeforeTheExpansionAndThatBeforeTheGame) {
    lay_out(lay_out(folder.path, mock_copy()), mock_expansion());
    const Visit visit{folder.path};
    const Rules& rules = *visit.rules;
    EXPECT_EQ(visit.source.copy->edition, CopyEdition::Conquerors);
    EXPECT_EQ(rules.scripts.at(0).text, "patch");
    EXPECT_THAT(built_in_maps(rules), Contains(testing::Field(&BuiltInMap::name, "yucatan")));
    EXPECT_EQ(text_of(*rules.strings, "ui.age.0"), "Finstere Zeit");
    EXPECT_EQ(text_of(*rules.strings, "units.monk.name"), "Mönch");
    EXPECT_EQ(text_of(*rules.strings, "units.monk.help"), "Heilt und bekehrt. Kloster");
    EXPECT_THAT(rules.techs[22].help, testing::AllOf(HasSubstr("+15 hit points"), Not(HasSubstr("<"))));
    EXPECT_EQ(std::ranges::count(text_of(*rules.strings, "civs.goths.bonuses"), '\n'), 3);
    EXPECT_THAT(std::string{text_of(*rules.strings, "civs.goths.team_bonus")}, testing::StartsWith("Barracks"));
    EXPECT_EQ(pictures_of(visit.media, UnitId{74}, PictureRole::Stand).at(0)->slp.frames[0].width, 9);
    EXPECT_EQ(open_copy(folder.path / "Data/empires2.dat").edition, CopyEdition::AgeOfKings);
}

TEST_F(Editions, TheTrialHasOnlyTheExpansionsDat) {
    lay_out(folder.path, {{"Data/empires2_x1.dat", dat_start("VER 5.7", 41)}});
    const GameCopy copy = open_copy(folder.path);
    EXPECT_EQ(copy.edition, CopyEdition::Conquerors);
    EXPECT_THAT(copy.why, HasSubstr("trial"));
}

TEST_F(Editions, ADatCutShortOrOfAnUnknownVersionIsRefusedWithTheOffset) {
    const Bytes whole = peek_deflated(mock_copy().at("Data/empires2.dat"), 100'000);
    const auto refusal = [&](const Bytes& dat) {
        put("Data/empires2.dat", dat);
        return data_error_of([&] { load_rules(find_data(folder.path.string())); });
    };
    EXPECT_THAT(refusal(deflated(whole)), testing::ContainsRegex("empires2.dat \\(inflated\\), offset 9[0-9]{4}: "));
    EXPECT_THAT(
        refusal({mock_copy().at("Data/empires2.dat").begin(), mock_copy().at("Data/empires2.dat").begin() + 9000}),
        HasSubstr("empires2.dat, offset "));
    EXPECT_THAT(refusal(dat_start("VER 6.1", 32)), HasSubstr("offset 0: unknown version"));
}

TEST_F(Editions, TheMenusAreOfferedItsCampaignsAndScriptsFromAnImage) {
    SKIP_WITHOUT_LIBARCHIVE();
    const GameCopy copy = open_copy(put("disc.iso", iso_of(under("Game", mock_copy()))));
    EXPECT_EQ(path_on_disk(campaigns_of(copy).at(0)->stored).filename(), "cam8.cpn");
    ASSERT_EQ(ai_scripts_of(copy).size(), 1U);
    EXPECT_TRUE(fs::exists(script_on_disk(copy, *ai_scripts_of(copy)[0]).parent_path() / "Baron/rules.per"));
}

TEST_F(Editions, DoctorListsEachPieceThatIsMissingOrDamaged) {
    Files files = mock_copy();
    files.erase("Data/BlkEdge.Dat");
    files["language.dll"].resize(300);
    files["Data/gamedata.drs"].resize(70);
    files["Data/TileEdge.Dat"].resize(900);
    files["Fonts/LBRITED.TTF"] = bytes_from("no font");
    files["Avi/intro.avi"].resize(40);
    const nlohmann::json found = diagnosis(lay_out(folder.path, files));
    const auto missing = found["missing"].get<std::vector<std::string>>();
    for (const char* piece :
         {"Data/BlkEdge.dat", "language.dll, offset", "gamedata.drs, offset", "TileEdge.Dat, offset",
          "LBRITED.TTF, offset", "intro.avi: cannot be", "the icons of technologies", "the panels of French"})
        EXPECT_EQ(std::ranges::count_if(missing,
                                        [&](const std::string& line) { return line.find(piece) != std::string::npos; }),
                  1)
            << piece << " in " << found["missing"];
    EXPECT_THAT(missing, Not(Contains(HasSubstr("cursors"))));
    EXPECT_THAT(found["from_free_set"].get<std::vector<int>>(), testing::AllOf(Contains(4), Not(Contains(74))));
}

}  // namespace
}  // namespace motte

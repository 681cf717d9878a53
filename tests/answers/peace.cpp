// Known answers about gathering, building, training, research, dealing and the match.
#include "answers/stage.h"
#include "sim/economy/placement.h"
#include "sim/monks/relics.h"

namespace motte {
namespace {

constexpr int market_type = 84;

Figures with_seconds(Figures figures, double seconds) {
    figures["seconds"] = seconds;
    return figures;
}

Figures play_gathering(const Trial& trial, const Numbers& types) {
    Stage stage{trial};
    const bool at_sea = stage.floats(types[0]);
    const Vec at = stage.place_for(types[0]);
    stage.place(blue, at_sea ? 45 : 109, at_sea ? stage.place_for(45) : at - point(4, 0));
    const Entity source = stage.place(gaia, types[1], at + point(0.5, 0.5));
    if (trial.says("carcass")) kill(stage.world, source);
    const Entity gatherer = stage.place(blue, types[0], at + point(0, 2));
    const Resource good = get<Supply>(stage.world, source).good;
    stage.right_click({gatherer}, source);

    stage.run_until([&] { return stage.carried_by(gatherer) > 0; });
    const double before = stage.carried_by(gatherer);
    stage.run_for(8);
    const double rate = (stage.carried_by(gatherer) - before) / 8;
    stage.run_until([&] { return stage.stock(blue, good) > Stage::ample; });
    return {{"rate", rate}, {"load", stage.stock(blue, good) - Stage::ample}};
}

Figures play_farming(const Trial& trial, const Numbers& types) {
    Stage stage{trial};
    const Entity farmer = stage.place(blue, types[0], point(12, 6));
    stage.order(blue, Build{{farmer}, Stage::id_of(types[1]), point(9.5, 5.5)});
    stage.wait_for(EventKind::Exhausted, 1800);
    stage.run_until([&] { return is_idle(stage.world, farmer); });
    return {{"food", -stage.spent()["food"]}};
}

Figures play_rotting(const Trial& trial, const Numbers& types) {
    Stage stage{trial};
    const Entity animal = stage.place(blue, types[0], field);
    const Entity hunter = stage.place(blue, types[1], field + point(2, 0));
    stage.right_click({hunter}, animal);
    stage.wait_for(EventKind::Died);
    stage.order(blue, Move{{hunter}, point(10, 30)});
    stage.run_for(match_words(trial.observation, "food left in the carcass # s*")->at(0));
    return {{"food", to_double(get<Supply>(stage.world, animal).left)}};
}

Figures play_production(Stage& stage, const Command& command, EventKind end) {
    stage.order(blue, command);
    stage.wait_for(end);
    return with_seconds(stage.spent(), stage.now());
}

Figures play_training(const Trial& trial, const Numbers& types) {
    Stage stage{trial};
    return play_production(stage, Train{stage.own(types[0]), Stage::id_of(types[1])}, EventKind::Trained);
}

Figures play_training_for_score(const Trial& trial, const Numbers& types) {
    Stage stage{trial};
    const int before = score(stage.world, blue);
    play_production(stage, Train{stage.own(types[0]), Stage::id_of(types[1])}, EventKind::Trained);
    return {{"score", score(stage.world, blue) - before}};
}

Figures play_research(const Trial& trial, const Numbers& ids) {
    Stage stage{trial};
    return play_production(stage, Research{stage.own(ids[0]), static_cast<TechId>(ids[1])}, EventKind::Researched);
}

Figures play_building(const Trial& trial, const Numbers& numbers) {
    Stage stage{trial};
    const Vec at = stage.place_for(numbers[2]);
    const Units builders = stage.place_beside(site_for(stage.figures_of(numbers[2]), at), numbers[1], numbers[0]);
    stage.order(blue, Build{builders, Stage::id_of(numbers[2]), at});
    stage.wait_for(EventKind::Placed);
    const Entity foundation = stage.latest(EventKind::Placed);
    stage.run_until([&] { return get<Foundation>(stage.world, foundation).progress > 0_fx; });
    return with_seconds(stage.spent(), stage.run_until([&] { return stage.happened(EventKind::Built); }));
}

Figures play_repairing(const Trial& trial, const Numbers& numbers) {
    Stage stage{trial};
    const Entity building = stage.place(blue, numbers[0], field);
    const double whole = stage.hit_points(building);
    get<Health>(stage.world, building).hit_points -= fixed(numbers[1]);
    stage.right_click(stage.place_beside(get<Fixture>(stage.world, building).tiles, numbers[3], numbers[2]), building);
    const double seconds = stage.run_until([&] { return stage.hit_points(building) == whole; });
    return with_seconds(stage.spent(), seconds);
}

Figures play_tree(const Trial& trial, const Numbers& /*none*/) {
    const Stage stage{trial};
    Figures figures;
    for (const auto& [name, expected] : trial.expected) {
        const int id = std::stoi(name.substr(5));
        figures[name] = name.starts_with("unit_") ? is_available(stage.world, blue, Stage::id_of(id))
                                                  : is_available(stage.world, blue, static_cast<TechId>(id));
    }
    return figures;
}

Figures play_start(const Trial& trial, const Numbers& /*none*/) {
    const Scene scene{{.players = {{.civ = static_cast<std::int16_t>(trial.first.civ)}, {.civ = 2}}}, trial.rules};
    return {{"food", scene.stock(blue, Resource::Food) - scene.stock(red, Resource::Food)},
            {"wood", scene.stock(blue, Resource::Wood) - scene.stock(red, Resource::Wood)},
            {"villagers", headcount_of(scene.world, blue).villagers},
            {"room", housing(scene.world, blue)}};
}

// The first of the goods that the text names.
Resource good_in(const std::string& text) {
    return std::ranges::min(goods, {},
                            [&](Resource good) { return text.find(std::string{"00 "} + good_names[index_of(good)]); });
}

double gold_from(Stage& stage, PlayerId player, const Command& command) {
    const double before = stage.stock(player, Resource::Gold);
    stage.order(player, command);
    stage.step();
    return stage.stock(player, Resource::Gold) - before;
}

Figures play_first_deal(const Trial& trial, const Numbers& /*none*/) {
    Stage selling{trial};
    Stage buying{trial};
    const Resource good = good_in(trial.observation);
    return {{"sell", gold_from(selling, blue, Sell{good})}, {"buy", -gold_from(buying, blue, Buy{good})}};
}

Figures play_three_sales(const Trial& trial, const Numbers& /*none*/) {
    Stage stage{trial};
    stage.place(red, market_type, field);
    const Sell sale{good_in(trial.situation)};
    gold_from(stage, blue, sale);
    return {{"second", gold_from(stage, blue, sale)}, {"third", gold_from(stage, red, sale)}};
}

Figures play_many_sales(const Trial& trial, const Numbers& numbers) {
    Stage stage{trial};
    const Resource good = good_in(trial.situation);
    double last = 0;
    for (int lot = 0; lot < numbers[0]; ++lot) last = gold_from(stage, blue, Sell{good});
    return {{"sell", last}, {"buy", -gold_from(stage, blue, Buy{good})}};
}

Figures play_tribute(const Trial& trial, const Numbers& amounts) {
    Stage stage{trial};
    const Resource good = good_in(trial.situation);
    stage.order(blue, Tribute{ally, good, amounts[0]});
    stage.step();
    return {{"paid", stage.spent()[good_names[index_of(good)]]}, {"received", stage.stock(ally, good) - Stage::ample}};
}

Figures play_trading(const Trial& trial, const Numbers& numbers) {
    Stage stage{trial};
    const Vec home = position_of(stage.world, stage.own(numbers[0]));
    const Entity abroad = stage.place(ally, numbers[0], home + point(numbers[1], numbers[2]));
    stage.right_click({stage.place(blue, numbers[3], home + point(3, 0))}, abroad);
    stage.run_until([&] { return stage.stock(blue, Resource::Gold) > Stage::ample; });
    return {{"gold", -stage.spent()["gold"]}};
}

Figures play_relics(const Trial& trial, const Numbers& numbers) {
    Stage stage{trial};
    const Entity monk = stage.place(blue, 125, field);
    for (int held = 1; held <= numbers[0]; ++held) {
        stage.right_click({monk}, stage.place(gaia, numbers[1], field + point(2.5, 0.5)));
        stage.run_until([&] { return carries_relic(stage.world, monk); });
        stage.right_click({monk}, stage.own(numbers[2]));
        stage.run_until([&] { return stage.stock(blue, Resource::RelicsHeld) == held; });
    }
    const double before = stage.stock(blue, Resource::Gold);
    stage.run_for(numbers[3]);
    return {{"gold", stage.stock(blue, Resource::Gold) - before}};
}

Figures play_spying(const Trial& trial, const Numbers& numbers) {
    Stage stage{trial};
    for (int index = 0; index < numbers[0]; ++index) stage.place(red, numbers[1], point(5 + index, 30));
    const auto spies = static_cast<TechId>(match_words(trial.observation, "price of tech #")->at(0));
    return {{"gold", -gold_from(stage, blue, Research{stage.own(82), spies})}};
}

Figures play_wonder(const Trial& trial, const Numbers& types) {
    Stage stage{trial};
    stage.place(blue, types[0], field);
    return {{"seconds", stage.run_until([&] { return stage.world.players[blue].fate == Fate::Won; }, 2000)}};
}

}  // namespace

std::vector<Situation> situations_of_peace() {
    return {
        {"one # gathers from #, a drop site beside it", play_gathering},
        {"one # gathers from the carcass of #, a drop site beside it", play_gathering},
        {"one # gathers from a felled #, a drop site beside it", play_gathering},
        {"one # builds a # and works it until it is exhausted", play_farming},
        {"# is killed by a #, who is then sent away without gathering", play_rotting},
        {"# trains #", play_training},
        {"# trains one #; nothing else changes and no new ground is seen", play_training_for_score},
        {"# researches tech #", play_research},
        {"# x # already in reach build #", play_building},
        {"# is # hit points short; # x # already in reach repair it", play_repairing},
        {"", play_tree},
        {"random map game, Standard resources; compare with a Franks player in the same game", play_start},
        {"no deal made yet in this game", play_first_deal},
        {"P1 sells 100 wood twice; then P2, who has a Market and no fee bonus, sells 100 wood", play_three_sales},
        {"P1 sells 100 food # times", play_many_sales},
        {"P1 sends an ally #*", play_tribute},
        {"map 120x120; an allied # whose centre is (#,#) tiles from the centre of P1's; one #*", play_trading},
        {"# x # inside # for # s", play_relics},
        {"teams locked; the only enemy owns # x # and no ships or carts", play_spying},
        {"map 120x120, Standard victory; P1 completes #", play_wonder},
    };
}

}  // namespace motte

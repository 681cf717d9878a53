// Known answers about blows, the figures of units, garrisons and monks.
#include "answers/stage.h"
#include "sim/monks/faith.h"
#include "sim/shelter/garrison.h"

namespace motte {
namespace {

constexpr int villager_type = 83;

Figures play_attack(const Trial& trial, const Numbers& types) {
    Stage stage{trial};
    const Vec mark = stage.place_for(types[1]);
    if (trial.says("one level")) {
        const TileRect attackers_side{{0, 20}, {floor_int(mark.x) - 1, 50}};
        const TileRect targets_side{{floor_int(mark.x) - 1, 20}, {40, 50}};
        execute(stage.world, gaia, Paint{trial.says("higher") ? attackers_side : targets_side, std::nullopt, 1});
    }
    const Entity target = stage.place(trial.says("Gaia") ? gaia : red, types[1], mark);
    stage.order(blue, Target{{stage.place(blue, types[0], mark - point(8, 0))}, target, ActivityKind::Attack});

    constexpr int hits_averaged = 4;
    const double whole = stage.hit_points(target);
    Figures figures{{"hits", 0}};
    stage.run_until(
        [&] {
            const bool was_hit = std::ranges::any_of(stage.world.events, [&](const Event& event) {
                return event.kind == EventKind::Hit && event.entity == target;
            });
            if (was_hit && ++figures["hits"] <= hits_averaged && stage.alive(target))
                figures["damage"] = (whole - stage.hit_points(target)) / figures["hits"];
            return !stage.alive(target);
        },
        900);
    return figures;
}

double measure_speed(Stage& stage, Entity unit) {
    stage.order(blue, Move{{unit}, position_of(stage.world, unit) + point(0, 20)});
    stage.run_for(2);
    const Vec from = position_of(stage.world, unit);
    stage.run_for(4);
    return to_double(distance(from, position_of(stage.world, unit))) / 4;
}

double measure_sight(Stage& stage, Entity unit) {
    const double sight = get<Sight>(stage.world, unit).radius / 2.0;
    const auto sees_at = [&](int tiles) {
        const Tile tile = tile_of(position_of(stage.world, unit)) + Tile{0, tiles};
        return visibility_at(stage.world, blue, tile) == Visibility::Visible;
    };
    EXPECT_TRUE(sees_at(static_cast<int>(sight)));
    EXPECT_FALSE(sees_at(static_cast<int>(sight) + 2));
    return sight;
}

// The farthest whole number of tiles at which it opens fire.
double measure_range(Stage& stage, Entity unit) {
    const bool is_building = has<Fixture>(stage.world, unit);
    if (is_building) stage.garrison(stage.place_beside(get<Fixture>(stage.world, unit).tiles, villager_type, 3), unit);
    stage.order(blue, SetStance{{unit}, Stance::StandGround});
    const UnitRules& rules = rules_of(stage.world, unit);
    const Fixed bodies = (is_building ? rules.footprint.y : rules.radius.y) + stage.figures_of(villager_type).radius.y;
    for (int gap = 14; gap > 0; --gap) {
        const Vec at = position_of(stage.world, unit) + Vec{0_fx, bodies + fixed(gap) - 0.05_fx};
        const Entity target = stage.place(red, villager_type, at);
        stage.run_for(3);
        if (stage.count(EventKind::Shot) > 0) return gap;
        remove_entity(stage.world, target);
    }
    return 0;
}

double measure_capacity(Stage& stage, Entity host) {
    stage.garrison(stage.add_block(blue, "villager", 36, 34, 4, 6), host);
    stage.run_for(60);
    return static_cast<double>(occupants_of(stage.world, host).size());
}

double measure_reload(Stage& stage, Entity unit) {
    const bool is_afloat = is_ship(rules_of(stage.world, unit));
    const Entity target = stage.place(red, is_afloat ? 45 : 82, position_of(stage.world, unit) + point(0, 6));
    stage.right_click({unit}, target);
    const EventKind attack = shoots(rules_of(stage.world, unit)) ? EventKind::Shot : EventKind::Hit;
    stage.wait_for(attack);
    const double first = stage.now();
    for (int more = 0; more < 10; ++more) stage.wait_for(attack);
    return (stage.now() - first) / 10;
}

// Each figure is named for what is measured and, among several units, for which: "range_4".
Figures play_owning(const Trial& trial, const Numbers& types) {
    const std::map<std::string, double (*)(Stage&, Entity)> measures{
        {"speed", measure_speed},       {"sight", measure_sight},
        {"range", measure_range},       {"reload", measure_reload},
        {"capacity", measure_capacity}, {"max_hp", [](Stage& stage, Entity unit) { return stage.hit_points(unit); }},
    };
    Figures figures;
    for (const auto& [what, measure] : measures)
        for (const int type : types) {
            const std::string name = types.size() == 1 ? what : what + "_" + std::to_string(type);
            if (!trial.expected.contains(name)) continue;
            Stage stage{trial, what != "sight"};
            const bool moors = what == "capacity" && stage.floats(type);
            const Vec at = moors ? point(shore_x + 0.5, 40) : stage.place_for(type);
            figures[name] = measure(stage, stage.place(blue, type, at));
        }
    return figures;
}

Figures play_volley(const Trial& trial, const Numbers& numbers) {
    Stage stage{trial};
    const Entity building = stage.place(blue, numbers[2], field);
    if (numbers[0] > 0) stage.garrison(stage.add_block(blue, "villager", 14, 32, 1, numbers[0]), building);
    stage.run_for(15);
    EXPECT_EQ(occupants_of(stage.world, building).size(), numbers[0]);
    stage.place(red, numbers[3], field + point(2.5 + numbers[4], 0));
    stage.order(blue, SetStance{{building}, Stance::Aggressive});
    while (!stage.happened(EventKind::Shot) && stage.now() < 60) stage.step();
    return {{"missiles", all_with<Missile>(stage.world).size()}};
}

Entity place_wounded(Stage& stage, int type, int hit_points) {
    const Entity unit = stage.place(blue, type, field);
    get<Health>(stage.world, unit).hit_points = fixed(hit_points);
    return unit;
}

double gain_in(Stage& stage, Entity unit, int seconds) {
    const double before = stage.hit_points(unit);
    stage.run_for(seconds);
    return stage.hit_points(unit) - before;
}

Figures play_resting_inside(const Trial& trial, const Numbers& numbers) {
    Stage stage{trial};
    const Entity unit = place_wounded(stage, numbers[0], numbers[1]);
    stage.garrison({unit}, stage.own(numbers[3]));
    return {{"hp", gain_in(stage, unit, numbers[2])}};
}

Figures play_resting(const Trial& trial, const Numbers& numbers) {
    Stage stage{trial};
    return {{"hp", gain_in(stage, place_wounded(stage, numbers[0], numbers[1]), numbers[2])}};
}

Figures play_healing(const Trial& trial, const Numbers& numbers) {
    Stage stage{trial};
    const Entity patient = place_wounded(stage, numbers[1], numbers[2]);
    stage.right_click({stage.place(blue, numbers[0], field + point(2, 0))}, patient);
    return {{"hp", gain_in(stage, patient, numbers[3])}};
}

Trial without_ally(Trial trial) {
    trial.first.ally.reset();
    trial.situation.clear();
    return trial;
}

Figures play_healing_with_ally(const Trial& trial, const Numbers& types) {
    const Numbers briefly{types[0], types[1], 10, 8};
    return {{"ratio", play_healing(trial, briefly)["hp"] / play_healing(without_ally(trial), briefly)["hp"]}};
}

// The seconds that each took.
std::vector<double> conversions(const Trial& trial, PlayerId converter, const Numbers& numbers) {
    Stage stage{trial};
    const Entity target = stage.place(converter == blue ? red : blue, numbers[1], field);
    stage.right_click({stage.place(converter, numbers[0], field + point(5, 0))}, target);
    const Game start = stage.game;
    std::vector<double> times;
    for (int seed = 1; seed <= numbers[2]; ++seed) {
        stage.game = start;
        stage.world.random = seeded_random(seed);
        times.push_back(stage.run_until([&] { return owner_of(stage.world, target) == converter; }));
    }
    return times;
}

Figures play_converting(const Trial& trial, const Numbers& numbers) {
    const std::vector<double> times = conversions(trial, blue, numbers);
    const auto share_by = [&](double most) {
        return static_cast<double>(std::ranges::count_if(times, [&](double time) { return time <= most; })) /
               static_cast<double>(times.size());
    };
    return {{"by_3s", share_by(3)}, {"by_16s", share_by(16)}};
}

Figures play_resisting(const Trial& trial, const Numbers& numbers) {
    const auto total = [&](const Trial& tried) {
        double sum = 0;
        for (const double time : conversions(tried, red, numbers)) sum += time;
        return sum;
    };
    return {{"longer", total(trial) > total(without_ally(trial))}};
}

Figures play_recovering(const Trial& trial, const Numbers& types) {
    Stage stage{trial};
    const Entity monk = stage.place(blue, types[0], field);
    stage.right_click({monk}, stage.place(red, villager_type, field + point(5, 0)));
    stage.wait_for(EventKind::Captured);
    return {{"seconds", stage.run_until([&] { return get<Monk>(stage.world, monk).faith == full_faith; })}};
}

Figures play_unpacking(const Trial& trial, const Numbers& types) {
    Stage stage{trial};
    const Entity engine = stage.place(blue, types[0], field);
    const UnitId unpacked = Stage::id_of(match_words(trial.observation, "seconds until it is unit #")->at(0));
    stage.order(blue, WorkAt{{engine}, ActivityKind::Transform, field});
    return {{"seconds", stage.run_until([&] { return get<Identity>(stage.world, engine).type == unpacked; })}};
}

}  // namespace

std::vector<Situation> situations_of_war() {
    return {
        {"P1 # attacks P2 #*", play_attack},
        {"P1 # attacks Gaia #", play_attack},
        {"P1 owns #", play_owning},
        {"P1 owns # and #", play_owning},
        {"# x # inside #; an enemy # stands # tiles from it", play_volley},
        {"# with # hit points stays # s inside #", play_resting_inside},
        {"an idle # with # hit points stands for # s", play_resting},
        {"one # in range heals a # that has # hit points, for # s", play_healing},
        {"one # heals a wounded #; repeat without the ally", play_healing_with_ally},
        {"# with full faith and in range converts P2 #; # seeds", play_converting},
        {"an enemy # with full faith and in range converts P1 #; # seeds, then*", play_resisting},
        {"# has just converted a unit", play_recovering},
        {"# is ordered to unpack", play_unpacking},
    };
}

}  // namespace motte

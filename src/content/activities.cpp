#include "content/activities.h"

#include <fmt/core.h>

#include "content/toml.h"

namespace motte {
namespace {

// What one graph calls its nodes. "end" comes first.
struct NodeNames {
    std::vector<std::string_view> names{"end"};
    std::size_t first_node = 0;
};

NodeId node_named(const NodeNames& graph, const Toml& name) {
    const std::size_t index = word_index(name, "node", graph.names);
    return index == 0 ? end_of_graph : static_cast<NodeId>(graph.first_node + index - 1);
}

ActivityNode compile_node(const NodeNames& graph, const Toml& table) {
    ActivityNode node;
    node.on.fill(end_of_graph);
    allow_keys(table, {"task", "on", "if", "then", "else", "switch"});
    if (const Toml* task = find_key(table, "task")) {
        allow_keys(table, {"task", "on"});
        node.task = static_cast<ActivityTask>(word_index(*task, "task", task_names));
        if (const Toml* outcomes = find_key(table, "on"))
            for (const Toml& outcome : as_table(*outcomes))
                node.on[key_index(outcome, "outcome", outcome_names)] = node_named(graph, outcome);
    } else if (const Toml* condition = find_key(table, "if")) {
        allow_keys(table, {"if", "then", "else"});
        node.kind = ActivityNode::Kind::Branch;
        node.condition = static_cast<Condition>(word_index(*condition, "condition", condition_names));
        node.then = node_named(graph, need_key(table, "then"));
        node.otherwise = node_named(graph, need_key(table, "else"));
    } else if (const Toml* other = find_key(table, "switch")) {
        allow_keys(table, {"switch"});
        node.kind = ActivityNode::Kind::Switch;
        node.switch_to = static_cast<ActivityKind>(word_index(*other, "activity", activity_names));
    } else {
        reject(table, fmt::format("'{}' needs one of the keys 'task', 'if' and 'switch'", table.key));
    }
    return node;
}

// Appends the graph's nodes, and to `sources` where each was written. Returns its start.
NodeId compile_graph(const Toml& table, std::vector<ActivityNode>& nodes, std::vector<const Toml*>& sources) {
    constexpr std::size_t most_nodes = 1000;
    NodeNames graph{.first_node = nodes.size()};
    for (const Toml& item : as_table(table)) {
        if (item.key == "start") continue;
        if (item.key == "end") reject(item, "no node can be called 'end': that word ends the graph");
        if (sources.size() == most_nodes) reject(item, fmt::format("there are more than {} nodes", most_nodes));
        graph.names.emplace_back(item.key);
        sources.push_back(&item);
    }
    while (nodes.size() < sources.size()) {
        const Toml& source = *sources[nodes.size()];
        nodes.push_back(compile_node(graph, source));
        nodes.back().name = fmt::format("{}.{}", table.key, source.key);
    }
    return node_named(graph, need_key(table, "start"));
}

enum class NodeVisit : std::uint8_t { Never, Underway, Finished };

// A node that branches and switches lead back to from this one, or end_of_graph.
NodeId find_instant_loop(const ActivityGraphs& graphs, NodeId id, std::vector<NodeVisit>& visits) {
    if (id == end_of_graph) return end_of_graph;
    NodeVisit& visit = visits[static_cast<std::size_t>(id)];
    if (visit != NodeVisit::Never) return visit == NodeVisit::Underway ? id : end_of_graph;
    visit = NodeVisit::Underway;
    const ActivityNode& node = graphs.nodes[static_cast<std::size_t>(id)];
    const NodeId first =
        node.kind == ActivityNode::Kind::Switch ? graphs.start[static_cast<std::size_t>(node.switch_to)] : node.then;
    for (const NodeId next : {first, node.otherwise})
        if (const NodeId loop = find_instant_loop(graphs, next, visits); loop != end_of_graph) return loop;
    visit = NodeVisit::Finished;
    return end_of_graph;
}

}  // namespace

ActivityGraphs compile_activities(std::string_view toml, std::string_view file) {
    const Toml document = parse_toml(toml, file);
    allow_keys(document, {"activities"});
    const Toml& tables = need_key(document, "activities");

    ActivityGraphs graphs;
    std::vector<const Toml*> sources;
    for (const Toml& table : as_table(tables)) {
        const std::size_t kind = key_index(table, "activity", activity_names);
        graphs.start[kind] = compile_graph(table, graphs.nodes, sources);
    }
    for (const std::string_view name : activity_names)
        if (find_key(tables, name) == nullptr) throw DataError{file, fmt::format("[activities.{}] is missing", name)};

    std::vector<NodeVisit> visits(graphs.nodes.size());
    for (std::size_t id = 0; id < graphs.nodes.size(); ++id) {
        const NodeId loop = find_instant_loop(graphs, static_cast<NodeId>(id), visits);
        if (loop == end_of_graph) continue;
        const auto at = static_cast<std::size_t>(loop);
        reject(*sources[at], fmt::format("'{}' can lead back to itself with no task between", graphs.nodes[at].name));
    }
    return graphs;
}

}  // namespace motte

// Work that must not hold up a frame, such as compressing and writing a save. Jobs run one at a time, in order.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace motte {

class Worker {
public:
    Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    // Finishes the jobs first.
    ~Worker();

    // Waits while several are waiting already, so that a fast producer cannot fill the memory.
    void post(std::function<void()> job);
    void wait();
    // What jobs have thrown since the last call.
    std::vector<std::string> take_failures();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace motte

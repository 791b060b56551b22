#pragma once

// Futures, coroutines and the executors that they resume on.

#include <clade/async/executor.hpp>
#include <clade/async/future.hpp>
#include <clade/async/task.hpp>
#include <clade/async/when_all.hpp>
#include <clade/async/work.hpp>

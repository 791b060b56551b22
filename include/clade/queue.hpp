#pragma once

// Queues and their commands, with every module below.

#include <clade/async.hpp>
#include <clade/program.hpp>
#include <clade/queue/borrow.hpp>
#include <clade/queue/command_buffer.hpp>
#include <clade/queue/commands.hpp>
#include <clade/queue/grid.hpp>
#include <clade/queue/mapping.hpp>
#include <clade/queue/profiler.hpp>
#include <clade/queue/queue.hpp>
#include <clade/queue/queue_options.hpp>
#include <clade/queue/queue_pool.hpp>
#include <clade/queue/settled_grid.hpp>

#pragma once

// Tensors and buffers over several processes and machines. Link with clade::mpi.
#include <clade/mpi/communicator.hpp>
#include <clade/mpi/session.hpp>

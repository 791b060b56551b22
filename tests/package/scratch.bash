# shellcheck shell=bash
# Moves the script that includes this into a new folder outside the checkout, until it ends.
here=$(cd "$(dirname "$0")" && pwd)
export here
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export CLADE_CACHE_DIR=$scratch/cache CCACHE_BASEDIR=$scratch

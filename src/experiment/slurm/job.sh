#!/bin/sh
# searchlab gives its command to sbatch as arguments, so that no path needs quoting.
exec "$@"

#!/usr/bin/env bash
# Reruns the committed reports: reports/rerun.sh [NAME]…
# The real data is looked for under $DATA; docs/datasets.md says where to get it.
# $SEARCHLAB names a binary to use in place of a build of this checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
data=${DATA:-../shared/data}
boards=$data/tic-tac-go/daily-boards.json
levels=$data/ball-sort/levels.jsonl
read -ra searchlab <<<"${SEARCHLAB:-cargo run --release --quiet --}"
wanted=" $* "
known=" "
skipped=()

# report NAME EXPERIMENT DATASET [FLAG]…, where an empty DATASET means the experiment's own.
report() {
    local name=$1 experiment=$2 dataset=$3 scratch=results/rerun-$1
    shift 3
    known+="$name "
    if [ "$wanted" != "  " ] && [[ $wanted != *" $name "* ]]; then
        return
    elif [ -n "$dataset" ] && [ ! -e "$dataset" ]; then
        skipped+=("reports/$name, for want of $dataset")
        return
    fi
    "${searchlab[@]}" run "experiments/$experiment.toml" --out "$scratch" ${dataset:+--dataset "$dataset"} "$@"
    [ "$name" = sample ] || trim "$scratch" "$name"
    # The old report stays until the new one is whole, and an interrupted one resumes.
    rm -rf "reports/$name"
    mv "$scratch" "reports/$name"
}

# trim FOLDER NAME keeps what a reader needs: report.md without its folded charts, the charts that remain,
# the tables, and for the proofs every run.
trim() {
    local file
    sed -e '/^<details>/,/^<\/details>/d' -e '/^### Pairs$/d' -e 's/ index.html also has .*//' "$1/report.md" |
        cat -s >"$1/trimmed.md"
    mv "$1/trimmed.md" "$1/report.md"
    rm -r "$1/charts/phone" "$1/index.html" "$1/progress.csv" "$1/manifest.json"
    [ "$2" = real-proofs ] || rm "$1/runs.csv"
    for file in "$1"/charts/*.svg; do
        grep -qF "(charts/${file##*/})" "$1/report.md" || rm -f "$file" "${file%.svg}".{pdf,caption.tex}
    done
}

report sample sample ""
report tic-tac-go tic-tac-go ""
report ablation ablation ""
report ball-sort ball-sort ""
report sudoku sudoku ""
report real-tic-tac-go tic-tac-go "$boards"
report real-ablation ablation "$boards"
report real-ball-sort ball-sort "$levels"
report real-weights weights "$boards"
report real-ranker ranker "$boards"
report real-networks networks "$boards" --jobs 1
report real-proofs proofs "$boards" --jobs 1

for reason in ${skipped[@]+"${skipped[@]}"}; do
    echo "skipped $reason" >&2
done
for name in "$@"; do
    if [[ $known != *" $name "* ]]; then
        echo "there is no report named $name; the names are:$known" >&2
        exit 2
    fi
done

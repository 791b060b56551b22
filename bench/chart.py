#!/usr/bin/env python3
"""Draws speed ratios as bars. As a script, it redraws the manual's chart from its tables."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"
# Each panel of the manual's chart, and the sections of performance.md whose tables it shows.
MANUAL_PANELS = {"GPU: NVIDIA H200": ("On a GPU", "Training on a GPU"),
                 "CPU: two EPYC cores, PoCL": ("On a CPU", "Training on a CPU")}
FASTER, SLOWER = "#3b7dd8", "#d9772b"

# For each piece of work, the peer's time over Clade's.
Ratios = dict[str, float]


def draw_ratios(panels: dict[str, Ratios], caption: str, path: Path) -> None:
    """The panels stand side by side, and all have the rows of the first."""
    from matplotlib import rcParams
    from matplotlib.figure import Figure

    # The salt keeps the file the same from run to run.
    rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "clade", "font.size": 9,
                     "axes.spines.top": False, "axes.spines.right": False})
    names = list(next(iter(panels.values())))
    figure = Figure(figsize=(9, 1.0 + 0.19 * len(names)), layout="constrained")
    all_axes = figure.subplots(1, len(panels), sharex=True, sharey=True, squeeze=False)[0]
    for axes, (title, ratios) in zip(all_axes, panels.items()):
        for place, name in enumerate(names):
            ratio = ratios[name]
            axes.barh(place, ratio - 1, left=1, color=SLOWER if ratio < 1 else FASTER)
            axes.annotate(f"{ratio:.2f}", (max(ratio, 1), place), xytext=(3, 0),
                          textcoords="offset points", va="center")
        axes.set_title(title)
        axes.set_xscale("log", base=2)
        axes.xaxis.set_major_formatter("{x:g}")
        axes.margins(x=0.12)
        axes.axvline(1, color="black", linewidth=0.8)
        axes.set_yticks(range(len(names)), names)
        axes.set_ylim(len(names) - 0.3, -0.7)
    figure.supxlabel(caption, fontsize=9)
    figure.savefig(path, metadata={"Date": None})


def read_ratios(page: str, heading: str) -> Ratios:
    """Takes the column "Ratio" of the first table below a heading."""
    section = page.split(f"# {heading}\n")[1]
    table = re.findall(r"(?:^\|.*\n)+", section, flags=re.MULTILINE)[0]
    head, _, *rows = [line.strip("| ").split(" | ") for line in table.splitlines()]
    return {row[0]: float(row[head.index("Ratio")]) for row in rows}


def main() -> None:
    page = (DOCS / "performance.md").read_text("utf-8")
    panels = {}
    for title, headings in MANUAL_PANELS.items():
        rows = [row for heading in headings for row in read_ratios(page, heading).items()]
        panels[title] = dict(sorted(rows, key=lambda row: row[1], reverse=True))
    draw_ratios(panels, "The fastest peer's time divided by Clade's. Clade is faster to the right "
                "of 1, and slower to the left.", DOCS / "performance.svg")


if __name__ == "__main__":
    main()

"use strict";

// Numbers start with the highest and words with A. A row without a value comes last either way.
function sortBy(table, heading) {
    const numeric = heading.classList.contains("r");
    const before = heading.getAttribute("aria-sort");
    const rising = before ? before === "descending" : !numeric;
    const keyOf = row => {
        const entry = row.cells[heading.cellIndex];

        return (numeric ? entry.dataset.number : entry.textContent) || "";
    };
    const order = (a, b) => (numeric ? a - b : a.localeCompare(b, undefined, {numeric: true}));
    const rows = [...table.tBodies[0].rows].map(row => ({row, key: keyOf(row)}));

    rows.sort((a, b) => !a.key - !b.key || (rising ? 1 : -1) * order(a.key, b.key));
    table.tBodies[0].append(...rows.map(each => each.row));
    for (const other of heading.parentNode.cells) {
        other.removeAttribute("aria-sort");
    }
    heading.setAttribute("aria-sort", rising ? "ascending" : "descending");
}

for (const heading of document.querySelectorAll(".sortable th")) {
    const button = document.createElement("button");

    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => sortBy(heading.closest("table"), heading));
}

// Draws each canvas from its data-chart attribute. A click opens the records behind a value.

const theme = getComputedStyle(document.body);
const COLOURS = ["--component", "--fault", "--action", "--parameter"].map((name) =>
  theme.getPropertyValue(name),
);
const LONGEST_LABEL = 22;

Chart.defaults.font.family = theme.fontFamily;
Chart.defaults.color = theme.getPropertyValue("--muted");

function shortened(value) {
  const letters = [...this.getLabelForValue(value)];
  const most = this.chart.width < 480 ? LONGEST_LABEL / 2 : LONGEST_LABEL;
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}

function draw(canvas) {
  const { kind, labels, series } = JSON.parse(canvas.dataset.chart);
  const sideways = kind === "bar";
  const isShare = (index) => kind === "pareto" && index === 1;
  const datasets = series.map(({ title, values }, index) => ({
    type: kind === "line" || isShare(index) ? "line" : "bar",
    label: title,
    data: values,
    borderColor: COLOURS[index % COLOURS.length],
    backgroundColor: COLOURS[index % COLOURS.length],
    order: -index,
    maxBarThickness: 44,
    pointRadius: labels.length > 60 ? 0 : 2.5,
    ...(kind === "line" && { borderWidth: 2 }),
    ...(isShare(index) && { yAxisID: "share", borderWidth: 2 }),
  }));
  const names = {
    grid: { display: false },
    ticks:
      kind === "line"
        ? { maxRotation: 0, autoSkipPadding: 24 }
        : { autoSkip: false, callback: shortened },
  };
  const whole = series[0].values.every((value) => value === null || Number.isInteger(value));
  const amounts = { beginAtZero: true, ticks: whole ? { precision: 0 } : {} };
  const scales = sideways ? { x: amounts, y: names } : { x: names, y: amounts };
  if (kind === "pareto") {
    const ticks = { callback: (value) => `${value}%` };
    scales.share = { position: "right", min: 0, max: 100, grid: { display: false }, ticks };
  }
  const linkAt = (points) =>
    points.map(({ datasetIndex, index }) => series[datasetIndex].links[index]).find(Boolean);

  new Chart(canvas, {
    data: { labels, datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      indexAxis: sideways ? "y" : "x",
      interaction: { mode: "index", axis: sideways ? "y" : "x", intersect: false },
      scales,
      plugins: { legend: { reverse: true, labels: { boxWidth: 12 } } },
      onHover: (_, points) => (canvas.style.cursor = linkAt(points) ? "pointer" : ""),
      onClick: (_, points) => linkAt(points) && window.location.assign(linkAt(points)),
    },
  });
}

document.querySelectorAll("canvas[data-chart]").forEach(draw);

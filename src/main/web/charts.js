// Bar charts and log-log plots. A series differs from the next in shape as well as in colour.
import { h, sized, svg } from "lsg/dom.js";
import { note } from "lsg/parts.js";
import { number } from "lsg/text.js";

const WIDTH = 560;
const HEIGHT = 300;
const [LEFT, MARGIN, TOP, BOTTOM] = [66, 16, 18, HEIGHT - 46];
const SYMBOLS = [d3.symbolCircle, d3.symbolTriangle, d3.symbolSquare, d3.symbolDiamond];
/** About how wide a letter is. */
const LETTER = 7;

/** @typedef {{x: string, y: string}} Axes */
/** @typedef {{x: number, y: number, title?: string, area?: number}} Point */
/** @typedef {{name: string, points: Point[], line?: boolean}} Series */

/**
 * @param {Axes} axes
 * @param {{key: string, value: number}[]} bars
 */
export function barChart(axes, bars) {
  if (bars.length === 0) return note("Nothing to draw.");
  return sized(WIDTH, (width) => drawBars(axes, bars, width - MARGIN));
}

/**
 * @param {Axes} axes
 * @param {{key: string, value: number}[]} bars
 * @param {number} right
 */
function drawBars(axes, bars, right) {
  const x = d3
    .scaleBand(
      bars.map((bar) => bar.key),
      [LEFT, right],
    )
    .padding(0.2);
  const y = d3.scaleLinear([0, d3.max(bars, (bar) => bar.value) || 1], [BOTTOM, TOP]).nice(5);
  const width = Math.min(x.bandwidth(), 70);
  const middle = (/** @type {string} */ key) => (x(key) ?? 0) + x.bandwidth() / 2;
  const room = (/** @type {string} */ text) => Math.ceil((LETTER * text.length + 4) / x.step());
  const every = d3.max(bars, ({ key }) => room(key)) ?? 1;
  const figures = bars.every(({ value }) => room(number(value)) === 1);
  const whole = bars.every((bar) => Number.isInteger(bar.value));
  return frame(
    axes,
    right,
    bars.filter((_, at) => at % every === 0).map(({ key }) => [middle(key), key]),
    y
      .ticks(5)
      .filter((tick) => !whole || Number.isInteger(tick))
      .map((tick) => [y(tick), number(tick)]),
    bars.map(({ key, value }) => [
      svg(
        "rect",
        {
          class: "mark series-0",
          x: middle(key) - width / 2,
          y: y(value),
          width,
          height: BOTTOM - y(value),
        },
        svg("title", {}, `${key}: ${number(value)}`),
      ),
      figures &&
        svg("text", { x: middle(key), y: y(value) - 4, "text-anchor": "middle" }, number(value)),
    ]),
  );
}

/**
 * Points that are not positive have no place on it.
 * @param {Axes} axes
 * @param {Series[]} series
 * @param {(value: number) => string} [format]
 */
export function logLogChart(axes, series, format = number) {
  const drawn = series.map((each) => ({
    ...each,
    points: each.points.filter(({ x, y }) => x > 0 && y > 0),
  }));
  if (drawn.every(({ points }) => points.length === 0)) return note("Nothing to draw.");
  return [
    sized(WIDTH, (width) => drawPoints(axes, drawn, format, width - MARGIN)),
    series.length > 1 && legend(series),
  ];
}

/**
 * @param {Axes} axes
 * @param {Series[]} drawn
 * @param {(value: number) => string} format
 * @param {number} right
 */
function drawPoints(axes, drawn, format, right) {
  const all = drawn.flatMap((each) => each.points);
  const x = d3.scaleLog(decades(all.map((point) => point.x)), [LEFT + 10, right - 10]);
  const y = d3.scaleLog(decades(all.map((point) => point.y)), [BOTTOM - 10, TOP]);
  /** @type {(scale: d3.ScaleLogarithmic<number, number>) => [number, string][]} */
  const ticks = (scale) => {
    const [low, high] = scale.domain().map((end) => Math.round(Math.log10(end)));
    return d3.range(low, high + 1).map((power) => [scale(10 ** power), format(10 ** power)]);
  };
  const marks = drawn.map(({ points, line }, at) =>
    line
      ? svg("path", {
          class: `line series-${at}`,
          d: d3.line()(points.map((point) => [x(point.x), y(point.y)])),
        })
      : points.map((point) =>
          svg(
            "path",
            {
              class: `mark point series-${at}`,
              d: symbol(at, point.area ?? 36),
              transform: `translate(${x(point.x)},${y(point.y)})`,
            },
            svg(
              "title",
              {},
              point.title ?? `${axes.x}: ${format(point.x)}; ${axes.y}: ${format(point.y)}`,
            ),
          ),
        ),
  );
  return frame(axes, right, ticks(x), ticks(y), marks.reverse());
}

/** @param {number[]} values */
function decades(values) {
  const high = Math.ceil(Math.log10(d3.max(values) ?? 1) - 1e-9);
  const low = Math.floor(Math.log10(d3.min(values) ?? 1) + 1e-9);
  return low < high ? [10 ** low, 10 ** high] : [10 ** low, 10 ** (low + 1)];
}

/**
 * @param {number} series
 * @param {number} area
 */
export function symbol(series, area) {
  return d3.symbol(SYMBOLS[series % SYMBOLS.length], area)();
}

/** @param {{name: string, line?: boolean}[]} series */
export function legend(series) {
  return h(
    "ul",
    { class: "legend" },
    series.map(({ name, line }, at) =>
      h(
        "li",
        {},
        svg(
          "svg",
          { viewBox: "-8 -8 16 16", "aria-hidden": "true" },
          svg("path", {
            class: `${line ? "line" : "mark"} series-${at}`,
            d: line ? "M-8,0H8" : symbol(at, 90),
          }),
        ),
        name,
      ),
    ),
  );
}

/**
 * @param {Axes} axes
 * @param {number} right
 * @param {[number, string][]} xTicks
 * @param {[number, string][]} yTicks
 * @param {Child} marks
 */
function frame(axes, right, xTicks, yTicks, marks) {
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${right + MARGIN} ${HEIGHT}`,
      role: "img",
      "aria-label": `${axes.y} by ${axes.x}`,
    },
    yTicks.map(([y, text]) => [
      svg("line", { class: "grid", x1: LEFT, x2: right, y1: y, y2: y }),
      svg("text", { x: LEFT - 6, y: y + 4, "text-anchor": "end" }, text),
    ]),
    xTicks.map(([x, text]) => svg("text", { x, y: BOTTOM + 17, "text-anchor": "middle" }, text)),
    svg(
      "text",
      { class: "axis", x: (right + MARGIN) / 2, y: HEIGHT - 6, "text-anchor": "middle" },
      axes.x,
    ),
    svg(
      "text",
      {
        class: "axis",
        transform: `translate(12,${(TOP + BOTTOM) / 2}) rotate(-90)`,
        "text-anchor": "middle",
      },
      axes.y,
    ),
    marks,
  );
}

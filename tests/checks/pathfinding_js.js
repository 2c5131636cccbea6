// Prints the trace of one finder of PathFinding.js: node pathfinding_js.js FINDER WORLD
// It also judges the path by a Dijkstra of its own, and adds that verdict to expected.txt.
const fs = require("fs");
const PF = require("pathfinding");

const [finder, file] = process.argv.slice(2);
const world = JSON.parse(fs.readFileSync(file, "utf8"));
const isOpen = (x, y) => world.costs[y]?.[x] > 0;
const allowed = ([x, y], [x2, y2]) =>
  Math.max(Math.abs(x - x2), Math.abs(y - y2)) === 1 && isOpen(x2, y2) && isOpen(x, y2) && isOpen(x2, y);

function leastCost() {
  const waiting = [[0, world.start]];
  const settled = new Set();
  while (waiting.length > 0) {
    const [cost, [x, y]] = waiting.sort((a, b) => b[0] - a[0]).pop();
    if (`${[x, y]}` === `${world.goal}`) return cost;
    if (settled.has(`${[x, y]}`)) continue;
    settled.add(`${[x, y]}`);
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        if (allowed([x, y], [x + dx, y + dy])) waiting.push([cost + Math.hypot(dx, dy), [x + dx, y + dy]]);
      }
    }
  }
  return Infinity;
}

function costOf(path) {
  if (`${path[0]}` !== `${world.start}` || `${path.at(-1)}` !== `${world.goal}`) return NaN;
  return path.slice(1).reduce((sum, cell, index) => {
    const from = path[index];
    return allowed(from, cell) ? sum + Math.hypot(cell[0] - from[0], cell[1] - from[1]) : NaN;
  }, 0);
}

// The library sets `closed` on a node as it expands it.
let steps = 0;
const grid = new PF.Grid(world.costs.map((row) => row.map((cost) => (cost > 0 ? 0 : 1))));
for (const node of grid.nodes.flat()) {
  let closed = false;
  Object.defineProperty(node, "closed", {
    get: () => closed,
    set: (value) => {
      closed = value;
      steps += 1;
      console.log(JSON.stringify({ expand: [node.x, node.y] }));
    },
  });
}
const options = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
const path = new PF[finder.split("/").pop()](options).findPath(...world.start, ...world.goal, grid);
console.log(JSON.stringify({ path }));

const verdict = Math.abs(costOf(path) - leastCost()) < 1e-6 ? "legal" : "wrong";
fs.appendFileSync("expected.txt", `${finder} ${verdict} ${steps} ${path.length - 1}\n`);

// Replays the games of the standings page. Only our own drawings of stones are treated as markup.
const find = (selector) => document.querySelector(selector);
const { games, centers, stones, dots } = JSON.parse(find("#data").textContent);
const [menu, slider] = [find("select"), find("input")];

function draw() {
  const steps = games[menu.value].steps.slice(0, slider.valueAsNumber);
  const cells = new Map(steps.flatMap(([, changes]) => changes));
  const latest = new Map(steps.at(-1)?.[1]);
  const drawn = [...cells].filter(([, color]) => color).map(([cell, color]) => {
    const dot = latest.has(cell) ? dots[color] : "";
    return `<g transform="translate(${centers[cell]})">${stones[color]}${dot}</g>`;
  });
  find("#stones").innerHTML = drawn.join("");
  const move = steps.length ? `: ${steps.at(-1)[0]}` : "";
  find("output").textContent = `Move ${steps.length} of ${slider.max}${move}`;
}

function openGame() {
  slider.value = slider.max = games[menu.value].steps.length;
  slider.value = slider.max;
  find("#sgf").href = games[menu.value].file;
  draw();
}

function listGames(pair) {
  const theirs = [...games.entries()].filter(([, game]) => String(game.pair) === pair);
  menu.replaceChildren(...theirs.map(([number, game]) => new Option(game.title, number)));
  openGame();
}

menu.onchange = openGame;
slider.oninput = draw;
document.onclick = ({ target }) => {
  if (target.dataset.pair) listGames(target.dataset.pair);
  if (target.dataset.step) {
    slider.value = slider.valueAsNumber + Number(target.dataset.step);
    draw();
  }
};
listGames(find("[data-pair]").dataset.pair);

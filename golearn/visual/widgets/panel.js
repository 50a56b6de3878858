// The browser's half of a Panel. It shows what Python sends and reports what the user does.
// It knows no Go. Only `view.svg`, which our own renderer made, is ever treated as markup.

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Each maker returns the control's element, and a function that brings it up to date.
const MAKERS = {
  button(control, send) {
    const button = element("button", { className: control.kind });
    button.onclick = () => send(control.name, ...control.values);
    const update = (now) => Object.assign(button, { textContent: now.label, disabled: !now.enabled });
    return [button, update];
  },
  choice: (control, send) => MAKERS.button(control, send),
  menu(control, send) {
    const select = element("select");
    select.onchange = () => send(control.name, ...(control.values ?? []), select.value);
    const update = (now) => {
      if (String([...select.options].map((option) => option.value)) !== String(now.options)) {
        select.replaceChildren(...now.options.map((text) => new Option(text, text)));
      }
      select.value = now.value;
    };
    return [labeled(control, select), update];
  },
  number(control, send) {
    const input = element("input", { type: "number", step: control.step });
    input.onchange = () => {
      if (input.value !== "") send(control.name, ...(control.values ?? []), input.valueAsNumber);
    };
    const update = (now) => document.activeElement !== input && (input.value = now.value);
    return [labeled(control, input), update];
  },
  slider(control, send) {
    const input = element("input", { type: "range", min: 0 });
    input.oninput = () => send(control.name, input.valueAsNumber);
    const update = (now) => {
      input.max = now.last;
      if (document.activeElement !== input) input.value = now.value;
    };
    return [labeled(control, input), update];
  },
  text(control, send) {
    const input = element("input", { type: "text", placeholder: "C3", spellcheck: false });
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || !input.value.trim()) return;
      send(control.name, input.value);
      input.value = "";
    };
    return [labeled(control, input), () => {}];
  },
};

function labeled(control, input) {
  input.setAttribute("aria-label", control.label);
  return element("label", { className: control.kind }, element("span", {}, control.label), input);
}

function render({ model, el }) {
  const send = (name, ...values) => model.send({ name, values });
  const part = (name, tag = "div") => element(tag, { className: `go-${name}` });
  const [board, title, details, message] = ["board", "title", "details", "message"].map((n) => part(n));
  const [code, controls, settings] = [part("code", "pre"), part("controls"), part("controls")];
  const fold = element("details", {}, element("summary", {}, "Set up a new game"), settings);
  const side = element("div", { className: "go-side" }, title, details, controls, message, code, fold);
  el.append(element("div", { className: "go-panel" }, board, side));
  for (const spoken of [title, message]) spoken.setAttribute("aria-live", "polite");
  side.dataset.lmSuppressShortcuts = "true"; // Typing "d" twice must not delete the cell.

  const ghost = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  let shownSvg = null;
  let solid = null;
  let shownControls = null;
  let updates = [];

  function pointUnder(event) {
    const { size, margin, step } = model.get("view").grid;
    const svg = board.querySelector("svg");
    if (!size || !svg) return null;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    const [col, down] = [at.x, at.y].map((value) => Math.round((value - margin) / step));
    if (Math.min(col, down) < 0 || Math.max(col, down) >= size) return null;
    return { row: size - 1 - down, col, x: margin + step * col, y: margin + step * down };
  }

  board.onclick = (event) => {
    const point = pointUnder(event);
    if (point) send("click", point.row, point.col);
  };
  board.onmouseleave = () => ghost.remove();
  board.onmousemove = (event) => {
    const [point, view] = [pointUnder(event), model.get("view")];
    board.style.cursor = point ? "pointer" : "";
    if (!point) return ghost.remove();
    const isEmpty = view.cells[point.row * view.grid.size + point.col] === "0";
    const look = { class: `go-ghost ${isEmpty ? view.ghost : "empty"}`, cx: point.x, cy: point.y, r: 18 };
    for (const [name, value] of Object.entries(look)) ghost.setAttribute(name, value);
    if (!ghost.isConnected) board.querySelector("svg").append(ghost);
  };

  function show() {
    const view = model.get("view");
    if (view.solid) {
      const [canvas, update] = (solid ??= solidBoard());
      if (!board.contains(canvas)) board.replaceChildren(canvas);
      update(view.solid);
      shownSvg = null;
    } else if (view.svg !== shownSvg) {
      board.innerHTML = shownSvg = view.svg;
    }
    title.textContent = view.title;
    title.classList.toggle("busy", view.busy);
    details.textContent = view.details;
    code.textContent = view.code;
    message.textContent = view.message;
    message.dataset.tone = view.tone;

    // Controls are rebuilt only when the set of them changes, so that typing keeps its focus.
    const identity = JSON.stringify(view.controls.map((c) => [c.kind, c.name, c.values]));
    if (identity !== shownControls) {
      shownControls = identity;
      controls.replaceChildren();
      settings.replaceChildren();
      updates = view.controls.map((control) => {
        const [made, update] = MAKERS[control.kind](control, send);
        (control.folded ? settings : controls).append(made);
        return update;
      });
      fold.hidden = !settings.childElementCount;
    }
    view.controls.forEach((control, index) => updates[index](control));
  }

  model.on("change:view", show);
  show();
  return () => model.off("change:view", show);
}

export default { render };

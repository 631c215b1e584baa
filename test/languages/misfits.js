/**
 * The texts under some elements that are clipped, that reach out of their box, or that are broken
 * inside a word, and the controls that stick out. A name that users gave may be cut short, so only the language's own words count.
 */
export function misfits(roots) {
  return roots.evaluateAll((elements) => {
    const SLACK = 1;
    const names = [...game.actors, ...canvas.scene.tokens]
      .flatMap((one) => [one, ...(one.items ?? [])])
      .map(({ name }) => name);

    function boxesAbout(parent, root) {
      const boxes = [];
      for (let box = parent; root.contains(box); box = box.parentElement) {
        const { display, position, overflowY } = getComputedStyle(box);
        const scrolls = /auto|scroll/.test(overflowY);
        if (!["inline", "contents"].includes(display)) {
          const { left, right, top, bottom } = box.getBoundingClientRect();
          const rect = { left, right, ...(!scrolls && { top, bottom }) };
          boxes.push({ rect, clips: /hidden|clip/.test(overflowY) });
        }
        if (position === "absolute" || scrolls) break;
      }
      return boxes;
    }

    function fault(node, root) {
      const range = document.createRange();
      const boxes = boxesAbout(node.parentElement, root);
      for (const { 0: word, index } of node.data.matchAll(/[^\s/–-]+/g)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [first, second] = range.getClientRects();
        if (second) return "is broken";
        const middle = first && (first.top + first.bottom) / 2;
        for (const { rect, clips } of first ? boxes : []) {
          const across = first.left < rect.left - SLACK || first.right > rect.right + SLACK;
          if (across || middle < rect.top || middle > rect.bottom) {
            return clips ? "is clipped" : "overflows";
          }
        }
      }
      return undefined;
    }

    /** Its own width is the widest option's, so a copy with just the chosen one says what that needs. */
    function isCut(select) {
      const copy = select.cloneNode();
      copy.append(new Option(select.selectedOptions[0]?.text));
      copy.style.cssText = "position: absolute; width: auto; max-width: none; min-width: 0";
      select.after(copy);
      const needed = copy.offsetWidth;
      copy.remove();
      return needed > select.offsetWidth + SLACK;
    }

    // A browser doesn't lay out such rows while they are out of sight.
    for (const row of document.querySelectorAll(".fw-row")) row.style.contentVisibility = "visible";
    for (const part of document.querySelectorAll(".flesh-wound details")) part.open = true;
    if (!elements.length) return ["There is nothing to look at."];
    const found = elements.flatMap((root) => {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const lines = [];
      while (walker.nextNode()) {
        const { currentNode: node } = walker;
        const [parent, text] = [node.parentElement, node.data.trim()];
        const isShown =
          parent.checkVisibility() && parent.offsetWidth > 1 && !parent.closest("select");
        const what = text && isShown && !names.includes(text) && fault(node, root);
        if (what) lines.push(`“${text}” ${what} in .${parent.closest("[class]").classList[0]}`);
      }
      const { left, right } = root.getBoundingClientRect();
      for (const control of root.querySelectorAll("button, input, select, fieldset")) {
        const rect = control.getBoundingClientRect();
        if (rect.width > 1 && (rect.left < left - SLACK || rect.right > right + SLACK)) {
          lines.push(`${control.localName} “${control.name || control.innerText}” sticks out`);
        }
      }
      for (const select of root.querySelectorAll("select")) {
        const text = select.selectedOptions[0]?.text ?? "";
        const isOwn = !names.some((name) => text.includes(name));
        if (isOwn && select.checkVisibility() && isCut(select)) {
          lines.push(`“${text}” is clipped in ${select.name}`);
        }
      }
      return lines;
    });
    return [...new Set(found)];
  });
}

import { textAt } from "../ui/documents.ts";
import { byId, el, fill, svg } from "../ui/dom.ts";
import type { Grid, Point, Scene } from "../ui/world.ts";
import { type Rectangle, sceneRect } from "./viewport.ts";

/** The outline of the space around `center`, as an SVG path. */
export function spaceOutline({ isSquare, columns, size }: Grid, { x, y }: Point): string {
  if (isSquare) return `M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`;
  const radius = size / Math.sqrt(3);
  const corners = Array.from({ length: 6 }, (_, corner) => {
    const angle = ((corner + (columns ? 0 : 0.5)) * Math.PI) / 3;
    return `${x + radius * Math.cos(angle)} ${y + radius * Math.sin(angle)}`;
  });
  return `M${corners.join("L")}z`;
}

function gridLines(grid: Grid, { x, y, width, height }: Rectangle): string {
  const lines = new Set<string>();
  if (grid.isSquare) {
    for (let at = 0; at <= width; at += grid.size) lines.add(`M${x + at} ${y}v${height}`);
    for (let at = 0; at <= height; at += grid.size) lines.add(`M${x} ${y + at}h${width}`);
  } else if (!grid.isGridless) {
    for (let across = 0; across <= width; across += grid.size / 2) {
      for (let down = 0; down <= height; down += grid.size / 2) {
        lines.add(spaceOutline(grid, grid.getCenterPoint({ x: x + across, y: y + down })));
      }
    }
  }
  return [...lines].join("");
}

export function placeAt(element: HTMLElement, { x, y, width, height }: Rectangle): void {
  const px = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(element.style, px);
}

export function drawMap(scene: Scene | null): void {
  const map = byId("map");
  map.hidden = !scene;
  if (!scene) return;
  const area = sceneRect(scene);
  placeAt(map, area);
  map.style.backgroundColor = String(scene._source.backgroundColor);
  const grid = svg("svg", { viewBox: `${area.x} ${area.y} ${area.width} ${area.height}` });
  grid.append(svg("path", { d: gridLines(scene.grid, area) }));
  const src = textAt(scene, "background.src");
  fill(map, src && el("img", { src, alt: "", draggable: "false" }), grid);
}

// Builds elements for the boards and canvases, which Preact does not draw. Strings become text, never markup.
type Attributes = Readonly<Record<string, string | number>>;
export type DomChild = Node | string;

function filled<E extends Element>(element: E, attributes: Attributes, children: readonly DomChild[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: DomChild[]
): HTMLElementTagNameMap[K] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: DomChild[]
): SVGElementTagNameMap[K] {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Most controls ignore it, since the first click may have put something else under the pointer. */
export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail > 1;
}

export function prefersReducedMotion(): boolean {
  const isSetInEditor = document.body.classList.contains('vscode-reduce-motion');
  return isSetInEditor || matchMedia('(prefers-reduced-motion: reduce)').matches;
}

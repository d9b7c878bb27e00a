// A report as elements. The editor's page makes them one by one, and a saved page has them as HTML.
import { escapeHtml } from '../../text/printable';
import type { GamesLink } from './blocks';

export interface Element<Link = GamesLink> {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly children: readonly Markup<Link>[];
  /** The games that it leads to in the editor. */
  readonly link?: Link;
}

/** A string is always text. */
export type Markup<Link = GamesLink> = string | Element<Link>;

export function element(tag: string, attributes: Element['attributes'], ...children: Markup[]): Element {
  return { tag, attributes, children };
}

export function withLinksAs<Link>(markup: Markup, convert: (link: GamesLink) => Link): Markup<Link> {
  if (typeof markup === 'string') return markup;
  const { link, children } = markup;
  return {
    ...markup,
    link: link && convert(link),
    children: children.map((each) => withLinksAs(each, convert)),
  };
}

export function writeHtml(markup: Markup): string {
  if (typeof markup === 'string') return escapeHtml(markup);
  const { tag, attributes, children } = markup;
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${escapeHtml(String(value))}"`,
  );
  const start = `<${tag}${written.join('')}>`;
  return tag === 'img' ? start : `${start}${children.map(writeHtml).join('')}</${tag}>`;
}

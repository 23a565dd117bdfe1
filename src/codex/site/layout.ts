import { toHtml } from 'hast-util-to-html';
import { type Child, h, s } from 'hastscript';
import { HOME, hrefTo, indexOf, type Part } from './page.ts';
import { titled } from './summary.ts';

/** A second guard behind the sanitiser. Browsers differ on whether a page from disk has a `self`. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' file:",
  "style-src 'self' file:",
  "img-src 'self' file: data: https: http:",
  "base-uri 'none'",
].join('; ');

export interface Frame {
  name: string;
  parts: Part[];
}

export interface View {
  url: string;
  title: string;
  part?: Part;
  content: Child[];
}

/** A whole HTML document. */
export function framed({ name, parts }: Frame, { url, title, part, content }: View): string {
  const to = (target: string): string => hrefTo(target, url);
  const head = h('head', [
    h('meta', { charset: 'utf-8' }),
    h('meta', { httpEquiv: 'Content-Security-Policy', content: POLICY }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', { name: 'referrer', content: 'no-referrer' }),
    h('title', title === name ? name : `${title} · ${name}`),
    h('meta', { property: 'og:title', content: title }),
    h('link', { rel: 'icon', href: to('assets/icon.svg') }),
    h('link', { rel: 'stylesheet', href: to('assets/style.css') }),
    h('script', { src: to('assets/theme.js') }),
    h('script', { src: to('assets/search.js'), defer: true }),
  ]);
  const halfMoon = s('svg', { viewBox: '0 0 20 20', ariaHidden: 'true' }, [
    s('circle', { cx: 10, cy: 10, r: 8, fill: 'none' }),
    s('path', { d: 'M10 2a8 8 0 0 1 0 16z' }),
  ]);
  const header = h('header', [
    h('a.name', { href: to(HOME) }, h('img', { src: to('assets/icon.svg'), alt: '' }), h('span', name)),
    h('input', {
      type: 'search',
      placeholder: 'Search',
      ariaLabel: 'Search',
      autoComplete: 'off',
      spellCheck: 'false',
    }),
    h('button.theme', { type: 'button', ariaLabel: 'Light or dark' }, halfMoon),
  ]);
  const menu = parts.map((one) =>
    h('a', { href: to(indexOf(one)), ariaCurrent: one === part ? 'true' : undefined }, titled(one)),
  );
  const body = h('body', [
    header,
    h('nav.menu', { ariaLabel: 'Site' }, menu),
    h('section.results', { hidden: true }, h('p.note', { role: 'status' }), h('ul.rows')),
    h('main', ...content),
    h('footer', 'Made with Delvepost. B/X figures come from Gavin Norman’s reference document, under the OGL 1.0a.'),
  ]);
  return toHtml(h(null, { type: 'doctype' }, h('html', { lang: 'en-GB' }, head, body)));
}

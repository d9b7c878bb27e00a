import { t } from '@vscode/l10n';
import type { VNode } from 'preact';

/** What the search box takes. */
export function FilterHelp(): VNode {
  const examples: [string, string][] = [
    ['tal  "wijk aan zee"', t('A player or an event. The last word may be unfinished')],
    ['player:"wesley so"  white:kaspar*  black:leko', t('Whole words of a name, in any order')],
    ['event:olympiad  site:moscow  tag:Round=1', t('The same, for any tag')],
    ['player:ann_r|roy', t('Either of these')],
    ['fork 1200..1600  tag:Popularity=90..', t('Puzzles, and a range of numbers')],
    ['event:"=town cup 2025"', t('Exactly this, with no further word')],
    ['since:2015  until:2017-06', t('The date')],
    ['result:1-0  eco:B90-B99  min-elo:2700', t('The result, the opening, and both ratings')],
    ['player:tal  opponent-elo:2500..2700', t('The rating of that player’s opponent')],
    ['in-repertoire:black  in-repertoire:caro.pgn', t('Games that follow one of its lines to the end')],
    ['speed:classical  speed:blitz|rapid', t('By the time control, or else by the event')],
    ['moves:"e4 c5 Nf3"  fen:"…"', t('A position, by any order of moves')],
    ['pieces:"Nd5 pd6"  material:KRPvKR', t('Pieces on squares, White in capitals; all that is left')],
    ['-event:blitz  -result:1/2-1/2', t('Leaves such games out')],
    ['unique', t('No game twice')],
  ];
  return (
    <dl class="filter-help">
      {examples.map(([example, meaning]) => [<dt>{example}</dt>, <dd>{meaning}</dd>])}
    </dl>
  );
}

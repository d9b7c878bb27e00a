// Asks one site, one request at a time, and never any other host.
import { setTimeout as sleep } from 'node:timers/promises';
import { t } from '../../core/text/l10n';
import { quoted } from '../../core/text/printable';
import { EXIT, Failure } from '../files/failure';
import { Refusal, TokenFailure, cutShort, tooLarge, unavailable, unreachable, webPage } from './failures';
import type { FetchRequest, Send } from './types';

const SITES = {
  lichess: ['SCORESHEET_LICHESS_URL', 'https://lichess.org'],
  'database.lichess.org': ['SCORESHEET_LICHESS_DATABASE_URL', 'https://database.lichess.org'],
  'chess.com': ['SCORESHEET_CHESSCOM_URL', 'https://api.chess.com'],
} as const;

const USUAL_PATIENCE = 60_000;
const MOST_REDIRECTS = 5;
/** What lichess asks for after a 429. */
const USUAL_WAIT_SECONDS = 60;
const LONGEST_WAIT_SECONDS = 120;

type Headers = Record<string, string>;

export interface Reply {
  readonly status: number;
  header(name: string): string;
  /** Must be read, so that the connection is given up. */
  readonly bytes: AsyncIterable<Uint8Array>;
}

export class Service {
  /** With no final slash. */
  readonly base: string;
  private readonly authorization: Headers = {};

  constructor(
    readonly name: keyof typeof SITES,
    private readonly request: FetchRequest,
  ) {
    const [variable, usual] = SITES[name];
    const base = URL.parse(process.env[variable] || usual);
    if (!base || !/^https?:$/.test(base.protocol) || base.username)
      throw new Failure(t('{0} must be a plain http or https address', variable), EXIT.usage);
    this.base = base.href.replace(/\/$/, '');
    const token = name === 'lichess' && (request.token ?? process.env.LICHESS_TOKEN)?.trim();
    // `fetch` would quote such a token in its error.
    if (token && /[^!-~]/.test(token))
      throw new TokenFailure(t('The lichess token has a space or a character that no token has'));
    if (token) this.authorization = { authorization: `Bearer ${token}` };
  }

  get hasToken(): boolean {
    return 'authorization' in this.authorization;
  }

  /** Throws a `Refusal` for a status that means no. After a rate limit it waits, and tries once more. */
  async get(path: string, headers: Headers = {}): Promise<Reply> {
    let address = new URL(this.base + path);
    for (let redirects = 0, hasWaited = false; ;) {
      const { reply, drop } = await this.send(address, headers);
      const { status } = reply;
      const isWebPage = /^text\/html/i.test(reply.header('content-type'));
      if (status < 300 && !isWebPage) return reply;
      drop();
      if (status < 300) throw webPage(this.name);
      if (status === 429) {
        await this.wait(reply.header('retry-after'), hasWaited);
        hasWaited = true;
      } else if (status < 400 && reply.header('location') && redirects++ < MOST_REDIRECTS) {
        address = this.redirected(address, reply.header('location'));
      } else {
        throw new Refusal(this.name, status, isWebPage);
      }
    }
  }

  /** A reply's text, in pieces as it comes. */
  async *pieces(path: string, accept: string): AsyncGenerator<string> {
    const decoder = new TextDecoder();
    let isBlank = true;
    for await (const bytes of (await this.get(path, { accept })).bytes) {
      const piece = decoder.decode(bytes, { stream: true });
      if (isBlank && /^\s*</.test(piece)) throw webPage(this.name);
      isBlank &&= piece.trim() === '';
      yield piece;
    }
  }

  async text(path: string, accept: string, limit: number): Promise<string> {
    let text = '';
    for await (const piece of this.pieces(path, accept)) {
      text += piece;
      if (text.length > limit) throw tooLarge(this.name, limit);
    }
    return text;
  }

  private redirected(from: URL, location: string): URL {
    const to = URL.parse(location, from.href);
    if (to?.origin === from.origin) return to;
    throw unavailable(
      t('{0} sent the request on to {1}, which is not followed', this.name, quoted(to?.origin ?? '?')),
    );
  }

  private async wait(retryAfter: string, hasWaited: boolean): Promise<void> {
    const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : USUAL_WAIT_SECONDS;
    if (hasWaited || seconds > LONGEST_WAIT_SECONDS)
      throw unavailable(
        t('{0} has had too many requests (a rate limit). Try again in a few minutes', this.name),
      );
    this.request.onWait(t('{0} has had too many requests (a rate limit). Waiting {1} s', this.name, seconds));
    await sleep(seconds * 1000, undefined, { signal: this.request.signal });
  }

  private async send(address: URL, headers: Headers): Promise<{ reply: Reply; drop(): void }> {
    const { send, signal, patience = USUAL_PATIENCE } = this.request;
    const { name } = this;
    const controller = new AbortController();
    const drop = (): void => {
      controller.abort();
      signal.removeEventListener('abort', drop);
    };
    signal.throwIfAborted();
    signal.addEventListener('abort', drop);
    /** Only the site's silence is timed, and not our own work between two reads. */
    async function inTime<T>(answer: Promise<T>, failureOf: (error: unknown) => Failure): Promise<T> {
      const timer = setTimeout(drop, patience);
      try {
        return await answer;
      } catch (error) {
        const isSilent = controller.signal.aborted;
        drop();
        signal.throwIfAborted();
        throw isSilent
          ? unavailable(t('{0} has sent nothing for {1} s', name, patience / 1000))
          : failureOf(error);
      } finally {
        clearTimeout(timer);
      }
    }
    async function* bytesOf({ body }: Awaited<ReturnType<Send>>): AsyncGenerator<Uint8Array> {
      try {
        for (const reader = body?.getReader(); reader;) {
          const { value } = await inTime(reader.read(), () => cutShort(name));
          if (!value) return;
          yield value;
        }
      } finally {
        drop();
      }
    }
    const own = { 'user-agent': `Scoresheet/${VERSION} (chess files in plain text)`, ...this.authorization };
    const response = await inTime(
      send(address.href, { headers: { ...own, ...headers }, redirect: 'manual', signal: controller.signal }),
      (error) => unreachable(name, error),
    );
    const header = (key: string): string => response.headers.get(key) ?? '';
    return { reply: { status: response.status, header, bytes: bytesOf(response) }, drop };
  }
}

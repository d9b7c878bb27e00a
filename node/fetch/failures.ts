// Why a site gave no games, in plain words. None of them quotes a reply, or an address that could hold a password.
import { t } from '../../core/text/l10n';
import { EXIT, Failure, errorCode } from '../files/failure';

/** A lichess token would help, or the one given is wrong. */
export class TokenFailure extends Failure {
  constructor(message: string) {
    super(message, EXIT.unavailable);
  }
}

/** The site answered, but with a status that means no. */
export class Refusal extends Failure {
  constructor(
    site: string,
    readonly status: number,
    readonly isWebPage: boolean,
  ) {
    const message =
      isWebPage && status < 500
        ? webPage(site).message
        : t('{0} has a problem of its own (HTTP {1}). Try again later', site, status);
    super(isWebPage || status >= 500 ? message : t('{0} refused (HTTP {1})', site, status), EXIT.unavailable);
  }
}

export function unavailable(message: string): Failure {
  return new Failure(message, EXIT.unavailable);
}

export function webPage(site: string): Failure {
  return unavailable(
    t('{0} sent a web page in place of games. A login page or a filter may be in the way', site),
  );
}

export function notGames(site: string): Failure {
  return new Failure(t('{0} sent something that cannot be read as games', site), EXIT.data);
}

export function cutShort(site: string): Failure {
  return unavailable(t('{0} broke off its reply', site));
}

export function tooLarge(site: string, bytes: number): Failure {
  return new Failure(
    t('{0} sent over {1} MB in one piece, which is the limit', site, bytes / 2 ** 20),
    EXIT.data,
  );
}

/** `fetch` wraps the system's error, sometimes twice. */
function innermost(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error ? innermost(error.cause) : error;
}

/** The system's own code is left for what has no plainer words. */
function inWords(code: string): string {
  if (/SOCKET|CLOSED|ECONNRESET|ECONNABORTED|EPIPE/.test(code)) return t('the connection was dropped');
  if (code === 'ECONNREFUSED') return t('the connection was refused');
  if (/TIMEOUT|ETIMEDOUT/.test(code)) return t('it does not answer');
  if (/ENOTFOUND|EAI_/.test(code)) return t('its address was not found');
  if (/UNREACH|ENETDOWN/.test(code)) return t('there is no route to it');
  return t('the connection failed ({0})', code);
}

export function unreachable(site: string, error: unknown): Failure {
  const cause = innermost(error);
  const proxyStatus = /^Proxy response \((\d+)\)/.exec(cause instanceof Error ? cause.message : '')?.[1];
  if (proxyStatus)
    return unavailable(t('{0} cannot be reached: the proxy refused (HTTP {1})', site, proxyStatus));
  const code = errorCode(cause) || '?';
  if (/CERT|SIGNATURE|SSL|TLS/.test(code))
    return unavailable(t('{0} cannot be reached: the connection is not secure ({1})', site, code));
  return unavailable(t('{0} cannot be reached: {1}. Check the network, and any proxy', site, inWords(code)));
}

/** Puts `missing` in place of a 404. lichess may say "not found" as a web page, and so may a filter. */
export function whenMissing(error: unknown, missing: string): unknown {
  if (!(error instanceof Refusal) || error.status !== 404) return error;
  const message = error.isWebPage ? t('{0}, or else a web page came in place of games', missing) : missing;
  return new Failure(message, EXIT.unreadable);
}

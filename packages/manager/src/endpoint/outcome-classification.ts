import type { Classifier, Outcome, Verdict } from '@x/breaker';
import type { Client } from '@x/client';
import type { FailureKind } from '@x/config';
import { isTowerError, type TowerError } from '@x/protocol';
import { isTransientStatus } from '@x/protocol/internal';

export const DEFAULT_FAILURE_KINDS: readonly FailureKind[] = [
  'connect',
  'timeout',
  'connection_lost',
  'http_5xx',
  'http_429',
];

/** What an outcome says about an endpoint. */
export type OutcomeKind =
  | 'connect'
  | 'connection_lost'
  | 'http_5xx'
  | 'http_429'
  /** A result or a JSON-RPC error. */
  | 'response'
  /** A custom client threw an error without a code. */
  | 'client_error'
  /** Of local origin, a missing login, or a timeout, which the liveness check attributes. */
  | 'inconclusive';

export function getOutcomeKind(outcome: Outcome): OutcomeKind {
  if (outcome.ok) return 'response';
  return isTowerError(outcome.error) ? getErrorKind(outcome.error) : 'client_error';
}

export function getErrorKind({ code, status, possiblyExecuted }: TowerError): OutcomeKind {
  if (typeof code === 'number') return 'response';
  switch (code) {
    case 'CONNECTION_LOST':
      return 'connection_lost';
    case 'CONNECT_FAILED':
      return 'connect';
    case 'TIMEOUT':
    case 'ABORTED':
    case 'AUTH_REQUIRED':
    case 'AUTH_FAILED':
    case 'INVALID_ARGUMENT':
    case 'NOT_CONNECTED':
    case 'QUEUE_FULL':
    case 'SHUT_DOWN':
    case 'STORE_UNAVAILABLE':
    case 'TOOL_NOT_APPROVED':
    case 'UNSUPPORTED':
      return 'inconclusive';
    case 'MESSAGE_TOO_LARGE':
      return possiblyExecuted ? 'response' : 'inconclusive';
    default:
      if (!isTransientStatus(status)) return 'response';
      return status === 429 ? 'http_429' : 'http_5xx';
  }
}

/** A missing response is never a success, even if `failureKinds` excludes it. */
export function getVerdict(kind: OutcomeKind, failureKinds: ReadonlySet<FailureKind>): Verdict {
  if (kind === 'response') return 'success';
  if (kind === 'inconclusive') return 'ignore';
  if (kind === 'client_error' || failureKinds.has(kind)) return 'failure';
  return kind === 'connection_lost' || kind === 'connect' ? 'ignore' : 'success';
}

/** Whether a login or other credentials are required. An outage of the issuer or of a custom authorizer passes without either. */
export function isUnauthorizedError(error: unknown): boolean {
  if (isTowerError(error, 'AUTH_REQUIRED')) return true;
  return (
    isTowerError(error, 'AUTH_FAILED') &&
    error.retryAfterMs === undefined &&
    !isTransientStatus(error.status) &&
    error.cause === undefined
  );
}

/** For a request that starts now: ignores a result that the client produced without a response, from its cache. */
export function ignoreCachedResults(client: Client, classify: Classifier): Classifier {
  const initialResponseCount = client.responseCount;
  if (initialResponseCount === undefined) return classify;
  return (outcome) =>
    outcome.ok && client.responseCount === initialResponseCount ? 'ignore' : classify(outcome);
}

interface HttpErrorDetails {
  /** The JSON-RPC error code of the response body. Default -32600. */
  code?: number;
  headers?: Record<string, string>;
}

/** Rejects a request with an HTTP status and a JSON-RPC error body. */
export class HttpError extends Error {
  readonly status: number;
  readonly details: HttpErrorDetails;

  constructor(status: number, message: string, details: HttpErrorDetails = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

/** For a request past a quota or rate limit. */
export function createLimitError({
  reason,
  retryAfterMs = 1000,
}: {
  reason: string;
  retryAfterMs?: number;
}): HttpError {
  return new HttpError(429, reason, { headers: { 'retry-after': String(Math.ceil(retryAfterMs / 1000)) } });
}

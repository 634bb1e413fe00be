import type { Transform } from 'node:stream';
import { messageOf, type TowerError } from '@x/protocol';
import {
  getByteLength,
  getEncodedLength,
  getYieldTime,
  ReceiveBuffer,
  type ReceiveSource,
  TaskBatcher,
} from '@x/protocol/internal';
import type { Dispatcher } from 'undici';
import { type BodyReader, createInvalidResponseError } from '../http/body-reader.js';
import { parseResponseHead } from '../http/response-head.js';
import { createDecompressor } from './decompressor.js';
import type { DispatchHandle, DispatchReceiver, DispatchRequest } from './dispatch.js';
import type { QueuedRequest, RequestQueue } from './request-queue.js';
import type { SocketPool } from './socket-pool.js';
import { type Expirable, TIMEOUT_WHEEL } from './timeout-wheel.js';

const PROXY_AUTH_MESSAGE = 'Proxy Authentication Required (407)';
/** A larger chunk is read at once, so that its reader can pause the socket. */
const MAX_DEFERRED_BYTES = 8 * 1024;
const BODY_BATCHER = new TaskBatcher();

/** The undici handler of one request: waits for a socket, and decompresses the response body within the receive budget. */
export class DispatchHandler
  implements DispatchHandle, QueuedRequest, Dispatcher.DispatchHandler, Expirable, ReceiveSource
{
  isWritten = false;
  readonly #request: DispatchRequest;
  readonly #pool: SocketPool;
  readonly #queue: RequestQueue;
  readonly #buffer: ReceiveBuffer;
  #receiver: DispatchReceiver | undefined;
  #dispatcher: Dispatcher | undefined;
  #controller: Dispatcher.DispatchController | undefined;
  #bodyReader: BodyReader | undefined;
  #decompressor: Transform | undefined;
  /** The first chunk waits to be read together with those of other responses. It is usually the whole body. */
  #deferredChunk: Buffer | undefined;
  #hasChunk = false;
  #hasEnded = false;
  /** By the receive budget. */
  #isPaused = false;
  /** 0 while no deadline is set. */
  #timeoutMs = 0;

  constructor(pool: SocketPool, queue: RequestQueue, request: DispatchRequest, receiver: DispatchReceiver) {
    this.#request = request;
    this.#pool = pool;
    this.#queue = queue;
    this.#receiver = receiver;
    this.#buffer = new ReceiveBuffer(pool, this);
    const error = queue.acquire(this);
    if (error) queueMicrotask(() => this.#fail(error));
  }

  getSize(): number {
    return getEncodedLength(this.#request.body ?? '');
  }

  abort(): void {
    this.#detachReceiver();
    this.#queue.dequeue(this);
    this.#buffer.clear();
    this.#decompressor?.destroy();
    const dispatcher = this.#dispatcher;
    this.#dispatcher = this.#controller = undefined;
    if (!dispatcher) return;
    this.#pool.discard(dispatcher);
    // Deferred, so that cancelling a batch of requests does not send the queued ones among them.
    queueMicrotask(() => this.#queue.release());
  }

  setDeadline(ms: number): void {
    if (!this.#receiver) return;
    this.#timeoutMs = Number.isFinite(ms) ? ms : 0;
    if (this.#timeoutMs > 0) TIMEOUT_WHEEL.add(this, ms);
    else TIMEOUT_WHEEL.delete(this);
  }

  expire(): void {
    const receiver = this.#receiver;
    this.abort();
    receiver?.onTimeout(this.#timeoutMs);
  }

  pause(): void {
    this.#isPaused = true;
    (this.#decompressor ?? this.#controller)?.pause();
  }

  resume(): void {
    this.#isPaused = false;
    // Deferred, since undici's parser cannot be entered from the callback of another response.
    queueMicrotask(() => this.#isPaused || (this.#decompressor ?? this.#controller)?.resume());
  }

  evict(error: TowerError): void {
    this.#fail(error);
  }

  onSlot(): void {
    const { origin, path, method, headers, body } = this.#request;
    // A list is written chunk by chunk, without a copy.
    if (Array.isArray(body)) headers.push('content-length', String(getByteLength(body)));
    // undici's timeouts are disabled: only the client's timeout limits how long a tool may be silent.
    const options = {
      origin,
      path,
      method,
      headers,
      body: body as string,
      headersTimeout: 0,
      bodyTimeout: 0,
      // Concerns pipelining, which is off, and costs a pass over undici's queue.
      blocking: false,
    };
    this.#dispatcher = this.#pool.acquire();
    this.#dispatcher.dispatch(options, this);
  }

  /** undici calls this immediately before it writes, and again before a replay, which must not be sent. */
  onRequestStart(controller: Dispatcher.DispatchController): void {
    if (!this.#receiver || this.isWritten) controller.abort(new Error('The request was aborted.'));
    else {
      this.#controller = controller;
      this.isWritten = true;
    }
  }

  onResponseStart(
    _controller: unknown,
    status: number,
    headers: Record<string, string | string[] | undefined>,
  ): void {
    if (status < 200) return;
    const head = parseResponseHead(status, headers);
    this.#bodyReader = this.#receiver?.onResponse(head, this.#buffer);
    if (head.contentEncoding !== undefined && head.contentLength !== '0' && this.#receiver)
      this.#startDecompression(head.contentEncoding);
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    this.#readDeferredChunk();
    if (this.#decompressor) {
      if (!this.#decompressor.write(chunk)) controller.pause();
    } else if (this.#hasChunk || chunk.length > MAX_DEFERRED_BYTES) this.#writeBodyFairly(controller, chunk);
    else {
      this.#deferredChunk = chunk;
      BODY_BATCHER.enqueue(() => this.#readDeferredChunk());
    }
    this.#hasChunk = true;
  }

  onResponseEnd(): void {
    const dispatcher = this.#dispatcher;
    if (!dispatcher) return;
    this.#dispatcher = this.#controller = undefined;
    this.#pool.release(dispatcher);
    this.#queue.release();
    this.#hasEnded = true;
    if (this.#decompressor) this.#decompressor.end();
    else if (!this.#deferredChunk) this.#endBody();
  }

  onResponseError(_controller: unknown, error: Error): void {
    // undici reports a proxy's 407 instead of `onResponseStart`, and then ends the response normally.
    if (error.message === PROXY_AUTH_MESSAGE) this.isWritten = false;
    // Deferred, since undici can call this inside `dispatch` or while it is destroying the socket.
    queueMicrotask(() => {
      this.#readDeferredChunk();
      this.#fail(error);
    });
  }

  #fail(error: unknown): void {
    const receiver = this.#receiver;
    this.abort();
    receiver?.onError(error);
  }

  #startDecompression(contentEncoding: string): void {
    this.#decompressor = createDecompressor(contentEncoding)
      ?.on('data', (chunk: Buffer) => this.#writeBody(chunk))
      .on('drain', () => this.#controller?.resume())
      .on('end', () => this.#endBody())
      .on('error', (error) =>
        this.#fail(createInvalidResponseError(`Cannot decompress the response: ${error.message}.`, error)),
      );
  }

  #readDeferredChunk(): void {
    const chunk = this.#deferredChunk;
    if (!chunk) return;
    this.#deferredChunk = undefined;
    this.#writeBody(chunk);
    if (this.#hasEnded) this.#endBody();
  }

  /** Yields to other I/O after a slow chunk, so that a flood of events cannot block the event loop. */
  #writeBodyFairly(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    const yieldTime = getYieldTime(chunk);
    this.#writeBody(chunk);
    if (!yieldTime || performance.now() < yieldTime || controller.paused) return;
    controller.pause();
    setImmediate(() => this.#isPaused || this.#controller?.resume());
  }

  #writeBody(chunk: Buffer): void {
    try {
      this.#bodyReader?.write(chunk);
    } catch (error) {
      this.#fail(error);
    }
    // The reader may have aborted this request, and then buffered the rest of the chunk.
    if (!this.#receiver) this.#buffer.clear();
  }

  #endBody(): void {
    const receiver = this.#receiver;
    const bodyReader = this.#bodyReader;
    // A proxy's 407 ends without a reader, and its error is still to be reported.
    if (!bodyReader) return;
    this.#detachReceiver();
    try {
      bodyReader.end();
    } catch (error) {
      receiver?.onError(createInvalidResponseError(`Cannot read the response: ${messageOf(error)}.`, error));
    }
  }

  #detachReceiver(): void {
    this.#receiver = this.#bodyReader = undefined;
    if (this.#timeoutMs > 0) TIMEOUT_WHEEL.delete(this);
  }
}

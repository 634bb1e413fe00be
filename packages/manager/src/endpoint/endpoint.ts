import type { Breaker, BreakerState } from '@x/breaker';
import type { Client, ClientOptions } from '@x/client';
import type { ServerDefinition } from '@x/config';
import { type CallOptions, invokeSafely, isSecretName, type Tool, TowerError } from '@x/protocol';
import type { ManagerContext } from '../context.js';
import { getRemainingTimeout, waitWithinDeadline } from '../deadline.js';
import type { RequestExecutor, ServerRequest } from '../server-request.js';
import type { ConnectionState, EndpointStatus } from '../status.js';
import { createClient, forwardClientEvents } from './client-factory.js';
import { ConnectionSupervisor } from './connection-supervisor.js';
import { createLogoutError } from './credentials.js';
import { createEndpointBreaker } from './endpoint-breaker.js';
import type { EndpointConfig } from './endpoint-config.js';
import { EndpointStatusReporter } from './endpoint-status-reporter.js';
import { executeProbe } from './execute-probe.js';
import { FailureTracker } from './failure-tracker.js';
import { LivenessChecker } from './liveness-checker.js';
import {
  getErrorKind,
  ignoreCachedResults,
  isUnauthorizedError,
  type OutcomeKind,
} from './outcome-classification.js';

const HEALTH_CHECK_TIMEOUT_MS = 10_000;
const UNREACHABLE_KINDS: ReadonlySet<OutcomeKind> = new Set(['connect', 'http_5xx']);

/** What a request revealed about an open connection, which stays open for the other requests on it. */
interface ConnectionFault {
  readonly status: 'down' | 'unauthorized';
  readonly error: TowerError;
}

export interface EndpointOptions {
  readonly context: ManagerContext;
  /** The index among the server's replicas. Absent for a server with one endpoint. */
  readonly replica?: number;
  readonly expectedEra: ClientOptions['expectedEra'];
  /** Settles when the server that this one replaces has released its process. */
  readonly predecessorClosed: Promise<unknown> | undefined;
  onToolsListed(tools: Tool[], client: Client): void;
  onResourceUpdated(uri: string): void;
}

/** Sends requests to one address or process through its breaker, and wires the components that maintain it. */
export class Endpoint implements RequestExecutor {
  readonly definition: ServerDefinition;
  readonly client: Client;
  readonly #serverTimeout: number;
  readonly #breaker: Breaker;
  readonly #failureTracker: FailureTracker;
  readonly #supervisor: ConnectionSupervisor;
  readonly #livenessChecker: LivenessChecker;
  readonly #reporter: EndpointStatusReporter;
  #inFlightCount = 0;
  #fault: ConnectionFault | undefined;
  #isCheckingHealth = false;

  constructor(config: EndpointConfig, options: EndpointOptions) {
    const { definition, settings } = config;
    const { context, replica, expectedEra, predecessorClosed, onToolsListed } = options;
    // The authorizer calls this while the transport is sending.
    const onLogout = (): void =>
      queueMicrotask(() => this.#supervisor.failConnection(createLogoutError(config)));
    const client = createClient({ ...config, onLogout }, expectedEra);
    const endpointBreaker = createEndpointBreaker(config, () => this.#publishState());
    this.definition = definition;
    this.client = client;
    this.#serverTimeout = definition.timeout ?? settings.timeout;
    this.#breaker = endpointBreaker.breaker;
    this.#failureTracker = new FailureTracker(config, endpointBreaker);
    this.#supervisor = new ConnectionSupervisor({
      serverName: definition.name,
      client,
      breaker: this.#breaker,
      guard: this.#failureTracker,
      predecessorClosed,
      onConnect: (tools) => onToolsListed(tools, client),
      onDisconnect: (error, uptimeMs) =>
        this.#failureTracker.recordDisconnect(error, uptimeMs, this.#inFlightCount > 0),
      onStateChange: () => this.#setFault(undefined),
    });
    this.#livenessChecker = new LivenessChecker(definition.name, client, (error) => {
      if (this.connectionState !== 'connected') return;
      this.#failureTracker.recordUnresponsive(error);
      this.#supervisor.failConnection(error);
    });
    this.#reporter = new EndpointStatusReporter(config, context, replica);
    client.on('stderr', (line) => this.#reporter.recordStderr(line));
    client.on('toolsChanged', (tools) => onToolsListed(tools, client));
    client.on('resourceUpdated', options.onResourceUpdated);
    client.on('unreachable', () => void this.checkHealth());
    forwardClientEvents(client, definition.name, context);
  }

  get inFlightCount(): number {
    return this.#inFlightCount;
  }

  get connectionState(): ConnectionState {
    return this.#supervisor.getState();
  }

  /** Like `connectionState`, but includes what requests have revealed. */
  get reportedState(): ConnectionState {
    return this.#fault?.status ?? this.#supervisor.getState();
  }

  get breakerState(): BreakerState {
    return this.#breaker.state;
  }

  execute<T>(request: ServerRequest<T>): Promise<T> {
    if (this.#supervisor.getState() === 'connected') return this.#sendRequest(request);
    const errorDetails = { server: this.definition.name, description: 'the server to connect' };
    return waitWithinDeadline(() => this.ensureConnected(), request, errorDetails).then(() =>
      this.execute(request),
    );
  }

  ensureConnected(): Promise<void> {
    return this.#supervisor.ensureConnected();
  }

  /** Closes the connection until the next request. */
  suspend(): void {
    this.#supervisor.suspend();
  }

  /** Pings an unused connection, since HTTP reports no disconnect. */
  async checkHealth(): Promise<void> {
    const isUnused = (): boolean => this.connectionState === 'connected' && this.#inFlightCount === 0;
    if (this.#isCheckingHealth || this.#fault || !isUnused()) return;
    const timeout = Math.min(this.#serverTimeout, HEALTH_CHECK_TIMEOUT_MS);
    this.#isCheckingHealth = true;
    const error = await this.#livenessChecker.sendPing(timeout);
    this.#isCheckingHealth = false;
    if (!error || !isUnused()) return;
    if (error.code === 'TIMEOUT') this.#livenessChecker.reportUnresponsive(error, timeout);
    else if (isUnauthorizedError(error) || UNREACHABLE_KINDS.has(getErrorKind(error))) {
      this.#failureTracker.setLastFailure(error, error);
      this.#supervisor.failConnection(error);
    }
  }

  /** Resets the breaker and reconnects. Requests in flight reject with `CONNECTION_LOST`. */
  restart(): Promise<void> {
    this.#failureTracker.reset();
    this.#supervisor.disconnect(
      new TowerError('CONNECTION_LOST', 'The server was restarted.', { server: this.definition.name }),
    );
    return this.ensureConnected();
  }

  /** Closes the connection in any state, since its session may still act as the user who logged out. */
  requireLogin(error: TowerError): void {
    this.#supervisor.requireLogin(error);
  }

  resetBreaker(): void {
    this.#failureTracker.reset();
    this.#supervisor.skipBackoff();
  }

  /** Publishes the final `closed` state. Requests in flight continue. */
  reportClosed(): void {
    this.#reporter.publishState(this.#breaker.state, { status: 'closed' });
  }

  close(): Promise<void> {
    const closed = this.#supervisor.close();
    invokeSafely(() => this.#breaker.destroy());
    return closed;
  }

  getStatus(): EndpointStatus {
    return this.#reporter.createStatus(
      this.#breaker.snapshot(),
      this.#fault ?? this.#supervisor.getSnapshot(),
      this.#failureTracker.getLastFailure(),
    );
  }

  /** Reading `breaker.state` can cause a transition that re-enters this method, so it is read first. */
  #publishState(): void {
    this.#reporter.publishState(this.#breaker.state, this.#fault ?? this.#supervisor.getSnapshot());
  }

  #setFault(fault: ConnectionFault | undefined): void {
    this.#fault = fault;
    this.#publishState();
  }

  #sendRequest<T>(request: ServerRequest<T>): Promise<T> {
    const timeout = getRemainingTimeout(request);
    const clientTimeout = request.options.timeout ?? this.#serverTimeout;
    const options = timeout === clientTimeout ? request.options : { ...request.options, timeout };
    let isAdmitted = false;
    const send = (sendOptions: CallOptions): Promise<T> => {
      isAdmitted = true;
      return request.send(this.client, sendOptions);
    };
    this.#inFlightCount++;
    this.#livenessChecker.extendDeadline(
      (request.isDelayed ? performance.now() : request.startedAt) + timeout,
    );
    const classifyResponse = this.#failureTracker.getClassifier();
    // The result of a tool call is never cached.
    const classify =
      request.tool === undefined ? ignoreCachedResults(this.client, classifyResponse) : classifyResponse;
    const breaker = this.#breaker;
    const response =
      breaker.state === 'HALF_OPEN'
        ? executeProbe(breaker, {
            options,
            send,
            classify,
            sendPing: () => this.#livenessChecker.isResponsive(timeout),
          })
        : breaker.execute(() => send(options), classify);
    return response.then(this.#handleResult, (thrown) => {
      const error = isAdmitted
        ? this.#failureTracker.toRequestError(thrown)
        : this.#failureTracker.toCircuitOpenError(thrown);
      if (isAdmitted) this.#inspectError(error, request, timeout);
      this.#endRequest();
      throw error;
    });
  }

  readonly #handleResult = <T>(result: T): T => {
    if (this.#fault) this.#setFault(undefined);
    this.#endRequest();
    return result;
  };

  #endRequest(): void {
    if (--this.#inFlightCount > 0) return;
    this.#livenessChecker.clearDeadline();
    // HTTP reports no disconnect. Failing the connection starts reconnection, which needs no caller.
    if (this.#fault?.status === 'down') this.#supervisor.failConnection(this.#fault.error);
  }

  #inspectError(error: TowerError, request: ServerRequest<unknown>, timeout: number): void {
    if (this.connectionState !== 'connected') return;
    // A caller whose signal aborts before the timeout never gets TIMEOUT, so an abort triggers the check too.
    if (error.code === 'TIMEOUT' || (error.code === 'ABORTED' && error.possiblyExecuted)) {
      const check = this.#livenessChecker.checkLiveness(
        Math.max(request.configuredTimeout, this.#serverTimeout),
      );
      if (error.code !== 'TIMEOUT' || timeout < request.configuredTimeout) return;
      request.livenessCheck = check;
      void check.then((isResponsive) => isResponsive && this.#failureTracker.recordPingResponse());
    } else if (error.code === 'CONNECT_FAILED') this.#setFault({ status: 'down', error });
    // A 403 concerns one operation, and a call's own headers concern one caller.
    else if (isUnauthorizedError(error) && error.status !== 403 && !hasOwnCredentials(request.options)) {
      this.#failureTracker.setLastFailure(error);
      this.#setFault({ status: 'unauthorized', error });
    }
  }
}

function hasOwnCredentials({ headers = {} }: CallOptions): boolean {
  return Object.keys(headers).some(isSecretName);
}

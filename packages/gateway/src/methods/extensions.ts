import type { ServerStatus } from '@x/manager';
import { RPC } from '@x/protocol';
import { getOwnProperty, isObject } from '@x/protocol/internal';
import type { AccessPolicy } from '../access/access-policy.js';
import { type Caller, type CallTarget, createTarget } from '../access/caller.js';
import type { DispatchContext } from '../dispatch/method-handler.js';
import { ProxiedCall } from '../dispatch/proxied-call.js';
import type { InboundMessage, NotificationMessage } from '../inbound/classify-message.js';
import type { InboundRequest } from '../inbound/inbound-request.js';
import { quoteValue, Rejection } from '../inbound/rejection.js';
import { toForwardedMeta } from '../translate/hop-by-hop.js';

/** A method of these namespaces is never an extension's, so that it cannot bypass the gateway's own handler. */
const CORE_NAMESPACES = new Set(
  'initialize ping server tools prompts resources completion logging subscriptions tasks sampling elicitation roots notifications'.split(
    ' ',
  ),
);
const CORE_NOTIFICATIONS = new Set(['initialized', 'cancelled', 'progress', 'message']);

/** Forwards a method that the gateway does not know to the one server that can have it. */
export async function forwardExtensionRequest(
  request: InboundRequest,
  context: DispatchContext,
): Promise<unknown> {
  const { method, caller } = request;
  const { _meta, ...params } = request.params;
  if (isCoreMethod(method)) throw createNotFoundError(method);
  await caller.backend.describeServers();
  const { servers, target } = routeMethod(caller, method, (policy, name) => policy.allowsItem(name, method));
  const [server] = servers;
  if (!server) throw createNotFoundError(method);
  if (servers.length > 1)
    throw createNotFoundError(method, `: ${servers.length} servers declare extensions that may have it`);
  if (request.isCancelled) return {};
  return new ProxiedCall(
    request,
    { target, execute: (options) => caller.backend.manager.request(server.name, method, params, options) },
    context.suspendedCalls,
  ).start();
}

export function isExtensionNotification(message: InboundMessage): message is NotificationMessage {
  if (message.kind !== 'notification') return false;
  const name = toMethodName(message.method);
  return !CORE_NOTIFICATIONS.has(name) && !isCoreMethod(name);
}

/** Routes, limits and records a notification like a request. One without a route is dropped, whether denied or unknown. */
export async function forwardExtensionNotification(
  caller: Caller,
  { method, params: { _meta, ...params } }: NotificationMessage,
): Promise<void> {
  const { manager } = caller.backend;
  const name = toMethodName(method);
  // A role may name the notification with or without its prefix.
  const isAllowed = (policy: AccessPolicy, server: string): boolean =>
    (policy.allowsItem(server, name) || policy.allowsItem(server, method)) &&
    !policy.deniesItem(server, name) &&
    !policy.deniesItem(server, method);
  const { servers, target } = routeMethod(caller, method, isAllowed);
  const [server] = servers;
  if (!server || servers.length > 1) return;
  const admission = caller.meter?.admitCall(caller, method, target);
  if (admission) await admission;
  const meta = isObject(_meta) ? toForwardedMeta(_meta) : undefined;
  manager.notify(server.name, method, meta ? { ...params, _meta: meta } : params);
  caller.meter?.recordCall(caller, method, target, { result: {} }, performance.now());
}

/** Finds the servers that can have `method` and that the caller may send it to. Records a denial. */
function routeMethod(
  caller: Caller,
  method: string,
  isAllowed: (policy: AccessPolicy, server: string) => boolean,
): { servers: ServerStatus[]; target: CallTarget } {
  const candidates = findCandidates(caller.backend.listServers(), toMethodName(method));
  const servers = candidates.filter(({ name }) => isAllowed(caller.grant.policy, name));
  const target = createTarget('method', method, (servers[0] ?? candidates[0])?.name);
  target.isDenied = servers.length === 0 && candidates.length > 0;
  if (target.isDenied) caller.meter?.recordCall(caller, method, target, { result: {} }, performance.now());
  return { servers, target };
}

function createNotFoundError(method: string, reason = ''): Rejection {
  return new Rejection(RPC.METHOD_NOT_FOUND, `Method not found: ${quoteValue(method)}${reason}.`);
}

function toMethodName(method: string): string {
  return method.replace(/^notifications\//, '');
}

function isCoreMethod(method: string): boolean {
  return CORE_NAMESPACES.has(method.split('/', 1)[0] as string);
}

/** Extension `com.example/notes` conventionally has the methods `notes/*` or `com.example/*`. */
function findCandidates(servers: ServerStatus[], method: string): ServerStatus[] {
  const namespace = method.split('/', 1)[0] as string;
  const listExtensionIds = ({ capabilities }: ServerStatus): string[] =>
    ['extensions', 'experimental'].flatMap((key) => Object.keys(getOwnProperty(capabilities, key) ?? {}));
  const matches = servers.filter((server) =>
    listExtensionIds(server).some((id) => id.split('/').includes(namespace)),
  );
  if (matches.length > 0) return matches;
  return servers.length === 1 ? servers : servers.filter((server) => listExtensionIds(server).length > 0);
}

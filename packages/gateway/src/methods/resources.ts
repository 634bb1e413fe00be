import { type CallOptions, type JsonObject, RawJson } from '@x/protocol';
import { isObject } from '@x/protocol/internal';
import { authorizeResource, isResourceAllowed } from '../access/authorize-item.js';
import { type CallTarget, createTarget } from '../access/caller.js';
import { getCallerKey } from '../access/caller-key.js';
import { auditCall } from '../audit/audit-call.js';
import { isViewUri } from '../backend/view-table.js';
import type { DispatchContext } from '../dispatch/method-handler.js';
import { ProxiedCall } from '../dispatch/proxied-call.js';
import type { InboundRequest } from '../inbound/inbound-request.js';
import { readUri } from '../inbound/read-params.js';
import { translateResource } from '../translate/translate-definition.js';
import type { TranslatedResult } from '../translate/translate-result.js';
import { fetchList } from './fetch-list.js';
import { serializeList } from './serialize-list.js';

export async function listResources(request: InboundRequest): Promise<TranslatedResult> {
  const { caller } = request;
  const { manager, catalog } = caller.backend;
  const resources = await fetchList(request, {
    key: 'uri',
    listItems: (options) => manager.listResources(options),
    exposeItem: (item) =>
      isViewUri(item.uri) ? { ...item, uri: catalog.getViews().toExposedUri(item.uri, item.server) } : item,
    isAllowed: ({ server, uri }) =>
      isResourceAllowed(caller, server, isViewUri(uri) ? catalog.getViews().resolveUri(uri).uri : uri, uri),
  });
  return serializeList(request, 'resources', resources, translateResource);
}

export async function listResourceTemplates(request: InboundRequest): Promise<TranslatedResult> {
  const { caller } = request;
  const templates = await fetchList(request, {
    key: 'uriTemplate',
    listItems: (options) => caller.backend.manager.listResourceTemplates(options),
    isAllowed: ({ server, uriTemplate }) => isResourceAllowed(caller, server, uriTemplate),
  });
  return serializeList(request, 'resourceTemplates', templates, translateResource);
}

export function readResource(request: InboundRequest, { suspendedCalls }: DispatchContext): Promise<unknown> {
  const { caller } = request;
  const uri = readUri(request.params);
  const target = createTarget('resource', uri);
  const execute = async (options: CallOptions): Promise<unknown> => {
    if (isViewUri(uri)) return readView(request, uri, target, options);
    await authorizeResource(caller, target, options);
    // Without `server`, the manager records the URI's owner. A restricted caller must reach the one that was checked.
    const server = caller.grant.policy.isUnrestricted ? undefined : target.server;
    return caller.backend.manager.readResource(uri, { ...options, server });
  };
  return new ProxiedCall(request, { target, execute }, suspendedCalls).start();
}

export async function subscribeToResource({
  caller,
  method,
  session,
  params,
}: InboundRequest): Promise<JsonObject> {
  const target = createTarget('resource', readUri(params));
  const admission = caller.meter?.admitCall(caller, method, target);
  if (admission) await admission;
  return auditCall(caller, method, target, async () => {
    if (!caller.grant.policy.isUnrestricted) await authorizeResource(caller, target);
    await session?.subscribe(target.name);
    return {};
  });
}

export function unsubscribeFromResource({ session, params }: InboundRequest): JsonObject {
  session?.unsubscribe(readUri(params));
  return {};
}

async function readView(
  request: InboundRequest,
  exposedUri: string,
  target: CallTarget,
  options: CallOptions,
): Promise<unknown> {
  const { caller } = request;
  const { manager, catalog, discovery, viewTracker } = caller.backend;
  await discovery;
  const { uri, server: viewOwner } = catalog.getViews().resolveUri(exposedUri);
  Object.assign(target, { name: uri, server: viewOwner });
  await authorizeResource(caller, target, options, exposedUri);
  const { server } = target;
  const result = RawJson.from(await manager.readResource(uri, { ...options, server }));
  if (viewOwner !== undefined) viewTracker.recordUsage(getCallerKey(request), 'read', viewOwner);
  const contents = uri === exposedUri ? undefined : result.getMember('contents')?.parse();
  if (!Array.isArray(contents)) return result;
  return result.withMembers({
    contents: contents.map((item) =>
      isObject(item) && item.uri === uri ? { ...item, uri: exposedUri } : item,
    ),
  });
}

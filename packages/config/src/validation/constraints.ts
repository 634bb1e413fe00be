import { endpointsOf, mergeReplica, transportName } from '../endpoints.js';
import type { EntryContext } from '../entry-context.js';
import {
  type ConfigNode,
  getKeyLocation,
  getMember,
  type MapNode,
  type SourceLocation,
} from '../syntax/config-node.js';
import type { BreakerSettings, EndpointDefinition, ServerDefinition } from '../types.js';

const DEFAULT_WINDOW_CALLS = 100;

/** Validates the constraints between the keys of an entry whose individual values are valid. */
export function validateConstraints(
  entry: ServerDefinition,
  node: MapNode,
  context: EntryContext,
  missingEndpointMessage = 'A server needs a "command" or a "url".',
): void {
  const { url, command, replicas = [], breaker } = entry;
  if (!url && !command && !entry.transport && replicas.length === 0)
    context.error(node.location, missingEndpointMessage);
  else if (url || command || replicas.length === 0) validateEndpoint(entry, node, context);
  const raw = getMember(node, 'replicas');
  for (const [index, replica] of replicas.entries()) {
    validateEndpoint(
      mergeReplica(entry, replica),
      (raw?.kind === 'list' ? raw.items[index] : raw) ?? node,
      context,
    );
  }
  if (entry.sandbox && endpointsOf(entry).some((endpoint) => transportName(endpoint) !== 'stdio'))
    context.error(getKeyLocation(node, 'sandbox'), '"sandbox" confines only a stdio server, not a "url".');
  if (context.tenantLocation && entry.isolation !== 'tenant')
    context.error(context.tenantLocation, '${tenant} needs "isolation: tenant" in the same entry.');
  if (breaker) validateBreaker(breaker, getKeyLocation(node, 'breaker'), context);
}

function validateEndpoint(endpoint: EndpointDefinition, node: ConfigNode, context: EntryContext): void {
  const { command, url, transport } = endpoint;
  if (transport === 'stdio') {
    if (!command) context.error(node.location, 'A stdio server needs a "command".');
    else if (url)
      context.error(getKeyLocation(node, 'url'), 'A stdio server takes no "url". Set "transport" here.');
  } else if (transport !== undefined && transport !== 'http' && transport !== 'sse') {
    // Only the custom transport knows what it needs.
  } else if (url !== undefined) validateRemoteEndpoint(url, endpoint, node, context);
  else if (transport) context.error(node.location, `An ${transport} server needs a "url".`);
  else if (!command) context.error(node.location, 'A replica needs a "command" or a "url".');
}

function validateRemoteEndpoint(
  url: string,
  { headers = {}, auth, token_env }: EndpointDefinition,
  node: ConfigNode,
  context: EntryContext,
): void {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    context.error(
      getKeyLocation(node, 'url'),
      'Expected an absolute URL that starts with http:// or https://.',
    );
  }
  const raw = getMember(node, 'auth');
  if (!raw || auth !== 'bearer' || token_env) return;
  if (!Object.keys(headers).some((name) => /^authorization$/i.test(name))) {
    context.warn(raw.location, '"auth" is "bearer", but no token is configured. Set "token_env".');
  }
}

function validateBreaker(breaker: BreakerSettings, location: SourceLocation, context: EntryContext): void {
  const { slow_call_rate, slow_call_duration, window_calls, window_duration, minimum_calls = 0 } = breaker;
  if (slow_call_rate !== undefined && slow_call_duration === undefined) {
    context.error(location, '"slow_call_rate" needs a "slow_call_duration".');
  }
  if (window_calls && window_duration)
    context.error(location, 'Set "window_calls" or "window_duration", not both.');
  if (!window_duration && minimum_calls > (window_calls ?? DEFAULT_WINDOW_CALLS)) {
    context.error(
      location,
      `"minimum_calls" is above "window_calls", which is ${DEFAULT_WINDOW_CALLS} unless set.`,
    );
  }
}

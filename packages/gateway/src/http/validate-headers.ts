// A modern request mirrors parts of its body in headers. Proxies act on those, so they must match the body.
import type { IncomingHttpHeaders } from 'node:http';
import { type JsonObject, META, type RawJson, RPC } from '@x/protocol';
import { isObject, matchesHeaderValue, NAME_PARAMETERS } from '@x/protocol/internal';
import { findAllowedDefinition } from '../access/allowed-tools.js';
import type { RequestMessage } from '../inbound/classify-message.js';
import type { InboundRequest } from '../inbound/inbound-request.js';
import { readToolArguments } from '../inbound/read-params.js';
import { Rejection } from '../inbound/rejection.js';

interface MirroredArgument {
  readonly headerSuffix: string;
  readonly path: readonly string[];
}

const mirroredArgumentsBySchema = new WeakMap<JsonObject, MirroredArgument[]>();

/** Precedes the validation of the envelope, so that a mismatch is not reported as an unsupported version. */
export function findVersionMismatch(
  { params }: RequestMessage,
  headers: IncomingHttpHeaders,
): Rejection | undefined {
  const revision = (params._meta as JsonObject | null | undefined)?.[META.PROTOCOL_VERSION];
  const isMismatch = typeof revision === 'string' && revision !== headers['mcp-protocol-version'];
  return isMismatch ? createMismatchError('MCP-Protocol-Version') : undefined;
}

/** Throws a `Rejection` with code -32020. */
export function validateHeaders(
  { method, params, caller }: InboundRequest,
  headers: IncomingHttpHeaders,
): void {
  validateMethodHeader(method, headers);
  const name = params[NAME_PARAMETERS.get(method) ?? ''];
  if (typeof name !== 'string') return;
  if (!matchesHeaderValue(headers['mcp-name'], name)) throw createMismatchError('Mcp-Name');
  const schema = method === 'tools/call' && findAllowedDefinition(caller, name)?.inputSchema;
  if (!schema) return;
  for (const { headerSuffix, path } of mirroredArgumentsBySchema.getOrInsertComputed(
    schema,
    listAnnotatedArguments,
  )) {
    const member = path.reduce<RawJson | undefined>(
      (parent, key) => parent?.getMember(key),
      readToolArguments(params.arguments),
    );
    const value = member && !member.isObject && !member.isArray ? member.parse() : null;
    if (value !== null && !matchesHeaderValue(headers[`mcp-param-${headerSuffix.toLowerCase()}`], value))
      throw createMismatchError(`Mcp-Param-${headerSuffix}`);
  }
}

export function validateMethodHeader(method: string, headers: IncomingHttpHeaders): void {
  if (headers['mcp-method'] !== method) throw createMismatchError('Mcp-Method');
}

/** Unlike `findHeaderBindings`, this accepts any schema, so one invalid annotation does not disable the check. */
function listAnnotatedArguments(inputSchema: JsonObject): MirroredArgument[] {
  const nodes = [{ schema: inputSchema, path: [] as string[] }];
  for (const { schema, path } of nodes)
    for (const [key, child] of Object.entries(schema.properties ?? {}))
      if (isObject(child)) nodes.push({ schema: child, path: [...path, key] });
  return nodes.flatMap(({ schema: { 'x-mcp-header': headerSuffix }, path }) =>
    typeof headerSuffix === 'string' ? [{ headerSuffix, path }] : [],
  );
}

function createMismatchError(headerName: string): Rejection {
  return new Rejection(
    RPC.HEADER_MISMATCH,
    `Header ${headerName} is missing or does not match the request body.`,
  );
}

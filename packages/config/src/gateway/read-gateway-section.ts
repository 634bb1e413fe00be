import { EntryContext, type FileContext } from '../entry-context.js';
import { formatSuggestion, nearest } from '../nearest.js';
import { ConfigError, createProblem } from '../problems.js';
import {
  getKeyLocation,
  getMember,
  isNull,
  listChildren,
  type MapNode,
  type SourceLocation,
} from '../syntax/config-node.js';
import type { TrackedFileSystem } from '../tracked-file-system.js';
import type { GatewaySection } from '../types.js';
import { gatewayValidator } from './gateway-validator.js';

export const GATEWAY_KEY = 'mcp_gateway';
export const MISPLACED_MESSAGE: string = `Only the main config file can have "${GATEWAY_KEY}". Move the section there.`;

/** A misspelled, misplaced, repeated or empty section is invalid, since an absent one leaves the gateway open. */
export function readGatewaySection(root: MapNode, fileContext: FileContext): GatewaySection | undefined {
  const context = new EntryContext(fileContext, { isStrict: true });
  for (const [key, { location }] of root.members) {
    if (key !== GATEWAY_KEY && /^m/i.test(key) && nearest(key, [GATEWAY_KEY]).length > 0)
      context.error(location, `This key is unknown.${formatSuggestion([GATEWAY_KEY])}`);
  }
  for (const [key, { location }] of root.duplicates ?? []) {
    if (key === GATEWAY_KEY) context.error(location, 'Duplicate key. Merge the two sections.');
  }
  const servers = getMember(root, 'mcp_servers') ?? getMember(root, 'mcpServers');
  const parents = servers ? [servers].concat(listChildren(servers)) : [];
  for (const parent of parents.filter((node) => getMember(node, GATEWAY_KEY)))
    context.error(getKeyLocation(parent, GATEWAY_KEY), `"${GATEWAY_KEY}" must be a top-level key.`);
  const node = getMember(root, GATEWAY_KEY);
  if (node && isNull(node)) context.error(node.location, 'The section has no value. Check the indentation.');
  const settings = node && gatewayValidator.read(node, context);
  // Every warning, such as an unexpanded variable, could make a deny rule match nothing.
  const problems = context.problems.map((problem) => ({ ...problem, severity: 'error' as const }));
  if (problems.length > 0) return { status: 'invalid', problems };
  return settings && { status: 'valid', settings };
}

export function createMisplacedSection(location: SourceLocation): GatewaySection {
  return { status: 'invalid', problems: [createProblem(location, 'error', MISPLACED_MESSAGE)] };
}

/** Whether a file that is not loaded appears to have the section. The file may belong to another program. */
export function mentionsGatewaySection(file: string, fileSystem: TrackedFileSystem): boolean {
  try {
    return /^[ \t]*["']?mcp_gateway["']?[ \t]*:/m.test(fileSystem.readText(file));
  } catch (error) {
    if (error instanceof ConfigError) return false;
    throw error;
  }
}

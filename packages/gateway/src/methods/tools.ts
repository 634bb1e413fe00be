import { isTowerError, RawJson, TowerError } from '@x/protocol';
import { listAllowedTools } from '../access/allowed-tools.js';
import { callAllowedTool } from '../access/call-allowed-tool.js';
import { createTarget } from '../access/caller.js';
import { CallerCatalog } from '../access/caller-catalog.js';
import { getCallerKey } from '../access/caller-key.js';
import { listViewUris } from '../backend/view-table.js';
import { toErrorResult } from '../dispatch/error-result.js';
import type { DispatchContext } from '../dispatch/method-handler.js';
import { ProxiedCall } from '../dispatch/proxied-call.js';
import type { InboundRequest } from '../inbound/inbound-request.js';
import { readString, readToolArguments } from '../inbound/read-params.js';
import { translateTool } from '../translate/translate-definition.js';
import { type TranslatedResult, translateToolResult } from '../translate/translate-result.js';
import { qualifyViewCall } from './qualify-view-call.js';
import { serializeList } from './serialize-list.js';
import { findTaskServer, registerTask } from './tasks.js';

export async function listTools(request: InboundRequest): Promise<TranslatedResult> {
  const { caller } = request;
  const tools = caller.backend.mode?.tools ?? (await listAllowedTools(caller));
  return serializeList(request, 'tools', tools, translateTool);
}

export function callTool(request: InboundRequest, context: DispatchContext): unknown {
  const { caller, params, revision, isModern } = request;
  const { backend } = caller;
  const { mode } = backend;
  const name = qualifyViewCall(request, readString(params, 'name'));
  const args = readToolArguments(params.arguments);
  if (context.state !== 'serving') return toErrorResult(createShutdownError(), backend);
  const taskServer = findTaskServer(request, name);
  const target = createTarget('tool', name);
  return new ProxiedCall(
    request,
    {
      target,
      execute(options) {
        // Other names stay callable in a mode, since a view calls its tools by name.
        if (mode?.tools.some((tool) => tool.name === name))
          return mode.callTool(new CallerCatalog(caller), name, args, options);
        if (taskServer !== undefined) {
          options.proxy.interimResults = true;
          options.proxy.params = isModern ? undefined : { task: params.task };
        }
        return callAllowedTool({ caller, name, args, options, target });
      },
      mapResult(value) {
        const result = RawJson.from(value);
        const task = taskServer === undefined ? undefined : registerTask(result, target, request, context);
        const { server } = target;
        const { catalog, viewTracker } = backend;
        const definition =
          server === undefined ? undefined : catalog.getDefinition({ server, tool: target.name });
        if (definition?._meta && listViewUris(definition).length > 0)
          viewTracker.recordUsage(getCallerKey(request), 'called', server as string);
        return task ?? translateToolResult(result, revision, definition?.outputSchema, mode === undefined);
      },
      mapError(error) {
        const isAbortedByClose = context.state === 'closed' && isTowerError(error, 'ABORTED');
        return toErrorResult(isAbortedByClose ? createShutdownError(error as TowerError) : error, backend);
      },
    },
    context.suspendedCalls,
  ).start();
}

function createShutdownError({ server, possiblyExecuted }: Partial<TowerError> = {}): TowerError {
  return new TowerError('SHUT_DOWN', 'The gateway is shutting down.', { server, possiblyExecuted });
}

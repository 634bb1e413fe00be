/**
 * While a target waits for its turn, V8 would shrink its heap and discard its optimized code. A round would then
 * measure compilation, which costs the same for a fast target as for a slow one.
 */
export const STEADY_STATE_FLAGS: readonly string[] = ['--no-memory-reducer'];

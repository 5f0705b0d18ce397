import { availableParallelism, cpus } from 'node:os';

export function printMachine(): void {
  console.log(
    `${availableParallelism()} cores (${cpus()[0]?.model ?? '?'}), Node ${process.version}`,
  );
}

/** Prints whether a target is reached; a miss fails the command. */
export function target(description: string, reached: boolean): void {
  console.log(`${reached ? 'reached' : 'MISSED '}  ${description}`);
  if (!reached) process.exitCode = 1;
}

import type { Contracts } from './contract';

export const importContracts = {} satisfies Contracts;

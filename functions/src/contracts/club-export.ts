import type { Contracts } from './contract';

export const clubExportContracts = {} satisfies Contracts;

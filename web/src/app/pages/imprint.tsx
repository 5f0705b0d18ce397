export { ImprintView as Component } from '@/features/imprint/imprint-view';

export { AboutView as Component } from '@/features/about/about-view';

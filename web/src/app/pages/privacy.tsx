export { PrivacyView as Component } from '@/features/privacy/privacy-view';

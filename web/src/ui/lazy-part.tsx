import { Component, type ContextType, Suspense, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { LanguageContext } from '@/locales/use-language';

interface Props {
  /** Stands in while the code loads, and if it cannot. */
  fallback?: ReactNode;
  /** Closes what was being opened, so that the next press is answered too. */
  onFailure?: () => void;
  children: ReactNode;
}

/** A part whose code loads on demand. If that fails, the page and what was typed in it stay. */
export class LazyPart extends Component<Props, { failed: boolean }> {
  static override contextType = LanguageContext;
  declare context: ContextType<typeof LanguageContext>;
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    if (this.context) toast.error(this.context.t('failure.part'), { id: 'lazy-part' });
    this.props.onFailure?.();
  }

  override render(): ReactNode {
    const { fallback, children } = this.props;
    return this.state.failed ? fallback : <Suspense fallback={fallback}>{children}</Suspense>;
  }
}

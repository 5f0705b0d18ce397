import {
  Component,
  type ComponentType,
  type ContextType,
  lazy,
  Suspense,
  type ReactNode,
} from 'react';
import toast from 'react-hot-toast';
import { timeToLeave } from '@/lib/time-to-leave';
import { LanguageContext } from '@/locales/use-language';

/**
 * For a part that a page loads by itself, and so may be loading when someone leaves. What answers
 * a press, such as a menu or a ticket, uses React's `lazy` instead, so that it fails at once.
 */
export function lazySection<Own>(load: () => Promise<ComponentType<Own>>): ComponentType<Own> {
  return lazy(async () => {
    const section = load();
    await section.catch(timeToLeave);
    return { default: await section };
  });
}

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

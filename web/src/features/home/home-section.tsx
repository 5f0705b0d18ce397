import Button from '@mui/material/Button';
import { ArrowRight } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router';
import { PageHeading } from '@/ui/page-heading';

interface HomeSectionProps {
  title: string;
  intro: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function HomeSection({ children, ...heading }: HomeSectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} data-below-fold>
      <PageHeading level="h2" id={id} {...heading} />
      {children}
    </section>
  );
}

/** Leads from a section's sample to the whole. */
export function SeeAll({ to, label }: { to: string; label: string }): ReactNode {
  return (
    <Button component={Link} to={to} variant="outlined" endIcon={<ArrowRight size={18} />}>
      {label}
    </Button>
  );
}

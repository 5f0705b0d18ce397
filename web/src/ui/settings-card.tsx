import Card from '@mui/material/Card';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  intro: string;
  children: ReactNode;
}

/** One subject on a page of settings. */
export function SettingsCard({ title, intro, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <Card component="section" aria-labelledby={titleId} sx={{ p: { xs: 2.5, sm: 4 } }}>
      <Typography variant="h3" component="h2" id={titleId}>
        {title}
      </Typography>
      <Typography color="textSecondary" sx={{ mt: 0.5, mb: 2.5 }}>
        {intro}
      </Typography>
      {children}
    </Card>
  );
}

import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { Emoji } from '@/ui/art/emoji';

interface TestimonialCardProps {
  name: string;
  title: string;
  testimonial: string;
  emoji: string;
}

export function TestimonialCard({
  name,
  title,
  testimonial,
  emoji,
}: TestimonialCardProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Paper
      component="figure"
      sx={{ display: 'grid', alignContent: 'space-between', gap: 2.5, width: 300, m: 0, p: 3 }}
    >
      <Typography variant="h5" component="blockquote" sx={{ fontWeight: 500, lineHeight: 1.4 }}>
        {t('home.stories.quoted', { testimonial })}
      </Typography>
      <Box component="figcaption" sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <Emoji emoji={emoji} size={40} />
        <div>
          <Typography variant="subtitle2">{name}</Typography>
          <Typography variant="caption" component="p" color="textSecondary">
            {title}
          </Typography>
        </div>
      </Box>
    </Paper>
  );
}

package org.graphshift.insight;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Measures the predictions on the SocioPatterns studies, in windows of a day and of an hour. */
public record InsightQuality(Path data, long seed) {
    private static final int DAY = 86_400;
    private static final int HOUR = 3600;
    private static final int REPEATS = 3;

    public void run() throws IOException {
        List<Recorded> daily = Recorded.all(data, DAY);
        HiddenContacts tuning = new HiddenContacts(daily.get(0), -seed, 1);
        System.out.println("weights fitted on " + daily.get(0).name() + ": " + tuning.fit(true) + ", in use: "
                + MissedContacts.WEIGHTS);
        List<Double> withoutVectors = tuning.fit(false);
        daily.forEach(study -> measure(study, "days", REPEATS, withoutVectors));
        Recorded.all(data, HOUR).forEach(study -> measure(study, "hours", 1, withoutVectors));
    }

    private void measure(Recorded study, String unit, int repeats, List<Double> withoutVectors) {
        String title = study.name() + ", " + study.windows().size() + " " + unit;
        new HiddenContacts(study, seed, repeats).print(title + ", contacts", withoutVectors);
        new HiddenGroups(study, seed, repeats).print(title + ", groups");
    }
}

package org.graphshift.web;

import static org.awaitility.Awaitility.await;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.awaitility.core.ThrowingRunnable;
import org.graphshift.Prerequisites;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium on a laptop's screen. Elements are named by CSS selectors, and waited for. */
final class Browser implements AutoCloseable {
    private final ChromeDriver driver;
    private final Path downloads;

    Browser(Path downloads) {
        this.downloads = downloads;
        ChromeOptions options = new ChromeOptions()
                .setBinary(new File(Prerequisites.program("chromium")))
                .addArguments(
                        "--headless",
                        "--window-size=1366,900",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--force-prefers-reduced-motion");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption(
                "prefs",
                Map.of(
                        "download.default_directory",
                        downloads.toString(),
                        "profile.default_content_setting_values.automatic_downloads",
                        1));
        // With the driver named, Selenium looks for none on the network.
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File(Prerequisites.program("chromedriver")))
                        .withTimeout(Duration.ofMinutes(1))
                        .build(),
                options);
    }

    static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .pollInSameThread()
                .ignoreExceptions()
                .untilAsserted(assertion);
    }

    /** Loads a page afresh. */
    void open(String url) {
        driver.get("about:blank");
        driver.get(url);
    }

    void reload() {
        driver.navigate().refresh();
    }

    String url() {
        return driver.getCurrentUrl();
    }

    /** Scrolls to the middle of the screen, clear of the controls that stick to its top. */
    WebElement find(String selector) {
        eventually(() -> driver.executeScript(
                "arguments[0].scrollIntoView({block: 'center'})", driver.findElement(By.cssSelector(selector))));
        return driver.findElement(By.cssSelector(selector));
    }

    void click(String selector) {
        eventually(() -> find(selector).click());
    }

    void type(String selector, CharSequence... keys) {
        find(selector).sendKeys(keys);
    }

    void pressKey(CharSequence key) {
        new Actions(driver).sendKeys(key).perform();
    }

    /** Drags between two points, given from the middle of an element. */
    void drag(String selector, int fromX, int fromY, int toX, int toY) {
        WebElement element = find(selector);
        new Actions(driver)
                .moveToElement(element, fromX, fromY)
                .clickAndHold()
                .moveToElement(element, toX, toY)
                .release()
                .perform();
    }

    /** Of every element that matches now. */
    List<String> texts(String selector) {
        return each(selector, "element.textContent");
    }

    String text(String selector) {
        return String.join("\n", texts(selector));
    }

    /** A JavaScript expression of {@code element}, for every element that matches now. */
    List<String> each(String selector, String expression) {
        Object values = driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map((element) => String(" + expression + "))",
                selector);
        return ((List<?>) values).stream().map(String::valueOf).toList();
    }

    /** Presses a button, and returns the file that it saves. */
    Path download(String label, String name) {
        click("button[aria-label='" + label + "']");
        Path file = downloads.resolve(name);
        await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(file) && Files.size(file) > 0);
        return file;
    }

    /** What went wrong since the last call: exceptions, failed requests, and whatever the security policy refused. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}

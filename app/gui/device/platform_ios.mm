#include "app/gui/device/platform.h"

#import <UIKit/UIKit.h>
#include <array>

namespace conquer::gui {
namespace {

UIImpactFeedbackGenerator* makeGenerator(UIImpactFeedbackStyle style) {
    return [[UIImpactFeedbackGenerator alloc] initWithStyle:style];
}

/// iOS has no Back gesture of its own to keep out.
class IosPlatform final : public Platform {
public:
    void keepAwake(bool on) override { UIApplication.sharedApplication.idleTimerDisabled = on; }

    bool hasHaptics() const override {
        return UIDevice.currentDevice.userInterfaceIdiom == UIUserInterfaceIdiomPhone;
    }

    void knock(Force force) override {
        UIImpactFeedbackGenerator* const generator =
            _generators.at(static_cast<std::size_t>(force));
        [generator impactOccurred];
        // The next knock then finds the motor awake.
        [generator prepare];
    }

    /// Dynamic Type, as it scales body text.
    double textScale(double /*fontPoints*/) const override {
        constexpr CGFloat bodyPoints = 17;
        return [UIFontMetrics.defaultMetrics scaledValueForValue:bodyPoints] / bodyPoints;
    }

private:
    const std::array<UIImpactFeedbackGenerator*, 3> _generators{
        makeGenerator(UIImpactFeedbackStyleLight), makeGenerator(UIImpactFeedbackStyleMedium),
        makeGenerator(UIImpactFeedbackStyleHeavy)};
};

} // namespace

std::unique_ptr<Platform> makePlatform() {
    return std::make_unique<IosPlatform>();
}

} // namespace conquer::gui

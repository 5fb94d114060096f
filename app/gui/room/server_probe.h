// Adds a server by its address or invite, once it has answered and proved its key. A key that
// differs from the remembered one is shown, and is taken only by `trust`.
#pragma once

#include "app/gui/room/server_list.h"

namespace conquer::gui {

class ServerProbe : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::ServerList* servers MEMBER _servers NOTIFY serversChanged REQUIRED)
    Q_PROPERTY(bool asking READ isAsking NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    /// As an invite spells it. Empty unless there is one to trust.
    Q_PROPERTY(QString newKey READ newKey NOTIFY changed)

public:
    using QObject::QObject;

    Q_INVOKABLE void add(const QString& text);
    Q_INVOKABLE void trust();
    Q_INVOKABLE void cancel();

    bool isAsking() const { return _isAsking; }
    QString problem() const;
    QString newKey() const;

signals:
    void serversChanged();
    void changed();
    void added(const QString& serverId);

private:
    void take(const net::FoundServer& server);
    void addServer(const store::KnownServer& server);

    ServerList* _servers = nullptr;
    /// The question that is under way, or the last one.
    std::unique_ptr<QObject> _question;
    bool _isAsking = false;
    std::optional<Reason> _problem;
    /// It has answered with another key than the remembered one.
    std::optional<store::KnownServer> _untrusted;
};

} // namespace conquer::gui
